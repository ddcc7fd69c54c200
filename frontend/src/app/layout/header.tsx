import { Menu, Moon, Sun } from 'lucide-react';
import { lazy, useState } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { useCurrentUser } from '../../lib/session.ts';
import { setTheme } from '../../lib/theme.ts';
import { Logo } from './logo.tsx';
import { useMainLinks } from './navigation.ts';
import { UserButton } from './user-button.tsx';

const MobileMenu = lazy(() => import('./mobile-menu.tsx'));

const flipTheme = () =>
  setTheme(document.documentElement.classList.contains('dark') ? 'light' : 'dark');

export function Header() {
  const { user, isLoading } = useCurrentUser();
  // The dashboard greets its user before the header knows them.
  const isUndecided = useMatch('/dashboard') !== null && isLoading;
  const links = useMainLinks(user);
  const [isMenuOpen, setIsMenuOpen] = useState(false);

  return (
    <header className="sticky top-0 z-40 border-b bg-background print:hidden [@media(max-height:30rem)]:static">
      <div className="gutter flex h-16 items-center gap-1.5">
        <Logo />
        <nav aria-label="Main" className="ml-8 hidden gap-1 md:flex">
          {!isUndecided &&
            links.map(({ label, to, current }) => (
              <Link
                key={to}
                to={to}
                aria-current={current}
                className="rounded-full px-3.5 py-2 text-[0.9375rem] font-medium text-muted-foreground transition-colors hover:text-foreground aria-[current]:bg-muted aria-[current]:text-foreground"
              >
                {label}
              </Link>
            ))}
        </nav>
        <span className="flex-1" />
        <Button variant="ghost" size="icon" className="max-md:hidden" onClick={flipTheme}>
          <Moon aria-hidden className="dark:hidden" />
          <Sun aria-hidden className="not-dark:hidden" />
          <span className="sr-only dark:hidden">Switch to dark theme</span>
          <span className="sr-only not-dark:hidden">Switch to light theme</span>
        </Button>
        {user && <UserButton user={user} />}
        {!user && !isUndecided && (
          <ButtonLink to="/login" variant="outline" size="sm" className="md:px-5">
            Sign In
          </ButtonLink>
        )}
        <Button
          variant="ghost"
          size="icon"
          className="-mr-2 md:hidden"
          aria-label="Open menu"
          aria-haspopup="dialog"
          onClick={() => setIsMenuOpen(true)}
        >
          <Menu aria-hidden />
        </Button>
        {isMenuOpen && (
          <OnDemand>
            <MobileMenu user={user} onClose={() => setIsMenuOpen(false)} />
          </OnDemand>
        )}
      </div>
    </header>
  );
}
