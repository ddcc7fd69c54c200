import type { User } from '@larder/contracts';
import type { ReactNode } from 'react';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { PageHeading } from '../../components/ui/page-heading.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { useCurrentUser } from '../../lib/session.ts';
import { useAccountSecurityQuery } from './account-api.ts';
import { DataCard } from './data-card.tsx';
import { DeviceSettings } from './device-settings.tsx';
import { PasswordSettings } from './password-settings.tsx';
import { ProfileCard } from './profile-card.tsx';
import { ProfileSettings } from './profile-settings.tsx';
import { TwoStepSettings } from './two-step-settings.tsx';

function Settings({ user }: { user: User }) {
  // Links are opened, and devices signed in, outside this page.
  const {
    data: security,
    error,
    refetch,
  } = useAccountSecurityQuery(undefined, { refetchOnMountOrArgChange: true });
  if (security) {
    return (
      <>
        <ProfileSettings user={user} security={security} />
        <PasswordSettings />
        <TwoStepSettings security={security} />
        <DeviceSettings devices={security.devices} />
      </>
    );
  }
  if (!error) return <Skeleton className="h-96" />;
  return (
    <ErrorState
      title="Unable to load your settings"
      message={errorMessage(error)}
      onRetry={refetch}
    />
  );
}

/** `children` is the card beside the profile: the subscription's. */
export function AccountOverview({ children }: { children?: ReactNode }) {
  const { user } = useCurrentUser();
  if (!user) return null;
  return (
    <div className="page max-w-5xl space-y-6">
      <PageHeading title="My Account" />
      <div className="grid grid-cols-1 gap-6 md:grid-cols-[2fr_3fr] md:*:only:col-span-2">
        <ProfileCard user={user} />
        {children}
      </div>
      <Card>
        <CardHeader title="Account Settings" />
        <Settings user={user} />
      </Card>
      <DataCard />
    </div>
  );
}
