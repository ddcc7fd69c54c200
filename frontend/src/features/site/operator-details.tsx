import { useSite } from '../../lib/site.ts';

/** Whatever the operator has configured, and nothing when that is nothing. */
export function OperatorDetails() {
  const { name, email, address } = useSite()?.operator ?? {};
  if (!name && !email && !address) return null;
  return (
    <address className="mt-5 grid justify-items-start gap-1 not-italic">
      {name && <span className="font-semibold">Larder is operated by {name}</span>}
      {address && <span className="whitespace-pre-line">{address}</span>}
      {email && (
        <a href={`mailto:${email}`} className="link wrap-anywhere">
          {email}
        </a>
      )}
    </address>
  );
}
