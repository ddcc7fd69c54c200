import type { User } from '@larder/contracts';
import { LogOut } from 'lucide-react';
import { Button } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { formatInstant, initialsOf } from '../../lib/format.ts';
import { useLogout } from '../../lib/logout.tsx';
import { reportFailure } from '../../lib/report-failure.ts';

export function ProfileCard({ user }: { user: User }) {
  const { logOut, isLeaving, question } = useLogout({ onFailure: reportFailure('Logout failed') });
  return (
    <Card className="flex flex-col">
      <CardHeader title="Profile" />
      <div className="mb-6 flex items-center gap-4">
        <span
          aria-hidden
          className="grid size-16 shrink-0 place-items-center rounded-full border border-accent/30 bg-accent-soft text-xl font-bold text-accent"
        >
          {initialsOf(user.username)}
        </span>
        <div className="min-w-0 wrap-anywhere">
          <p className="text-lg font-semibold">{user.username}</p>
          <p className="text-sm text-muted-foreground">{user.email ?? 'No email provided'}</p>
          <p className="text-sm text-muted-foreground">
            Member since {formatInstant(user.createdAt)}
          </p>
        </div>
      </div>
      <Button variant="outline" className="mt-auto self-start" loading={isLeaving} onClick={logOut}>
        <LogOut aria-hidden />
        Sign Out
      </Button>
      {question}
    </Card>
  );
}
