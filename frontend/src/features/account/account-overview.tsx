import type { User } from '@larder/contracts';
import type { ReactNode } from 'react';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { Loaded } from '../../components/ui/loaded.tsx';
import { PageHeading } from '../../components/ui/page-heading.tsx';
import { useCurrentUser } from '../../lib/session.ts';
import { useAccountSecurityQuery } from './account-api.ts';
import { DataCard } from './data-card.tsx';
import { DeviceSettings } from './device-settings.tsx';
import { PasswordSettings } from './password-settings.tsx';
import { ProfileCard } from './profile-card.tsx';
import { ProfileSettings } from './profile-settings.tsx';
import { TwoStepSettings } from './two-step-settings.tsx';

function SettingsCard({ user }: { user: User }) {
  // Links are opened, and devices signed in, outside this page.
  const query = useAccountSecurityQuery(undefined, { refetchOnMountOrArgChange: true });
  return (
    <Card>
      <CardHeader title="Account Settings" />
      <Loaded query={query} failureTitle="Unable to load your settings" skeletonClass="h-96">
        {(security) => (
          <>
            <ProfileSettings user={user} security={security} />
            <PasswordSettings />
            <TwoStepSettings security={security} />
            <DeviceSettings devices={security.devices} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** `children` is the card beside the profile: the subscription's. */
export function AccountOverview({ children }: { children: ReactNode }) {
  const { user } = useCurrentUser();
  if (!user) return null;
  return (
    <div className="page max-w-5xl space-y-6">
      <PageHeading title="My Account" />
      <div className="grid grid-cols-1 gap-6 md:grid-cols-[2fr_3fr]">
        <ProfileCard user={user} />
        {children}
      </div>
      <SettingsCard user={user} />
      <DataCard />
    </div>
  );
}
