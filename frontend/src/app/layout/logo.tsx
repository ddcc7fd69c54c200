import { Link } from 'react-router-dom';

export function Logo() {
  return (
    <Link
      to="/"
      className="inline-flex items-center gap-2 rounded-lg font-display text-2xl tracking-tight"
    >
      <img src="/favicon.svg" alt="" width={32} height={32} loading="lazy" />
      Larder
    </Link>
  );
}
