import type { User } from '@larder/contracts';
import { Link } from 'react-router-dom';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from '../../components/ui/dropdown-menu.tsx';
import { initialsOf } from '../../lib/format.ts';
import { accountLinks, useLogOutAction } from './navigation.ts';

export default function UserMenu({ user }: { user: User }) {
  const logOut = useLogOutAction();
  const initials = initialsOf(user.username);
  return (
    <DropdownMenu>
      <DropdownMenuTrigger className="size-10 shrink-0 rounded-full border border-accent/30 bg-accent-soft text-sm font-bold text-accent">
        {initials}
        <span className="sr-only"> User menu</span>
      </DropdownMenuTrigger>
      <DropdownMenuContent>
        <DropdownMenuLabel className="max-w-64">
          <span className="block truncate font-semibold text-foreground">{user.username}</span>
          <span className="block truncate">{user.email}</span>
        </DropdownMenuLabel>
        <DropdownMenuSeparator />
        {accountLinks(user).map(({ label, to }) => (
          <DropdownMenuItem key={to} asChild>
            <Link to={to}>{label}</Link>
          </DropdownMenuItem>
        ))}
        <DropdownMenuSeparator />
        <DropdownMenuItem onSelect={logOut}>Log out</DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenu>
  );
}
