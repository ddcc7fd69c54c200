import type { User } from '@larder/contracts';
import { Link } from 'react-router-dom';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { Dialog } from '../../components/ui/dialog.tsx';
import { SheetContent } from '../../components/ui/sheet.tsx';
import { accountLinks, useMainLinks } from './navigation.ts';
import { ThemePicker } from './theme-picker.tsx';
import { useLogOutAction } from './use-log-out-action.ts';

export default function MobileMenu({ user, onClose }: { user: User | null; onClose: () => void }) {
  const links = useMainLinks(user);
  const { logOut, isLeaving, question } = useLogOutAction(onClose);
  return (
    <Dialog open onOpenChange={onClose}>
      <SheetContent title="Menu">
        <nav aria-label="Main" className="flex flex-col border-t">
          {links.map(({ label, to, current }) => (
            <Link
              key={to}
              to={to}
              aria-current={current}
              onClick={onClose}
              className="border-b py-3.5 font-display text-xl aria-[current]:text-accent"
            >
              {label}
            </Link>
          ))}
          {user &&
            accountLinks(user).map(({ label, to }) => (
              <Link key={label} to={to} onClick={onClose} className="border-b py-3 font-medium">
                {label}
              </Link>
            ))}
        </nav>
        <div className="mt-auto grid gap-4 pt-8">
          <ThemePicker />
          {user ? (
            <Button variant="outline" loading={isLeaving} onClick={logOut}>
              Log out
            </Button>
          ) : (
            <ButtonLink to="/login" onClick={onClose}>
              Sign In
            </ButtonLink>
          )}
        </div>
        {question}
      </SheetContent>
    </Dialog>
  );
}
