import type { User } from '@larder/contracts';
import { lazy, useState } from 'react';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { initialsOf } from '../../lib/format.ts';

const loadMenu = () => import('./user-menu.tsx');
const UserMenu = lazy(loadMenu);

/** The menu's code is a tenth of the dashboard's, so it loads only when someone reaches for it. */
export function UserButton({ user }: { user: User }) {
  const [hasMenu, setHasMenu] = useState(false);
  const button = (
    <button
      type="button"
      aria-haspopup="menu"
      className="size-10 shrink-0 rounded-full border border-accent/30 bg-accent-soft text-sm font-bold text-accent"
      onPointerEnter={() => void loadMenu().catch(() => undefined)}
      onClick={() => setHasMenu(true)}
    >
      {initialsOf(user.username)}
      <span className="sr-only"> User menu</span>
    </button>
  );
  if (!hasMenu) return button;
  return (
    <OnDemand fallback={button}>
      <UserMenu user={user} trigger={button} />
    </OnDemand>
  );
}
