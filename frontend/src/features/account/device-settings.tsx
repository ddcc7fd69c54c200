import type { Device } from '@larder/contracts';
import { Badge } from '../../components/ui/badge.tsx';
import { Button } from '../../components/ui/button.tsx';
import { countOf, formatInstant } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useSignOutDevicesMutation } from './account-api.ts';
import { SettingRow } from './setting-row.tsx';

const MAX_LISTED = 10;

export function DeviceSettings({ devices }: { devices: Device[] }) {
  const [signOutDevices, { isLoading }] = useSignOutDevicesMutation();
  const signOut = (id?: string) =>
    void signOutDevices({ id }).unwrap().catch(reportFailure('Logout failed'));

  return (
    <SettingRow
      title="Devices"
      description={`You are signed in on ${countOf(devices.length, 'device')}.`}
      actions={
        devices.length > 1 && (
          <Button variant="outline" size="sm" disabled={isLoading} onClick={() => signOut()}>
            Sign Out Other Devices
          </Button>
        )
      }
    >
      <ul className="mt-3 space-y-2 text-sm">
        {devices.slice(0, MAX_LISTED).map(({ id, name, lastSeenAt, current }) => (
          <li
            key={id}
            className="flex items-center justify-between gap-3 rounded-2xl bg-muted px-4 py-2.5"
          >
            <div className="min-w-0 wrap-anywhere">
              <p className="font-medium">{name}</p>
              <p className="text-muted-foreground">Last used {formatInstant(lastSeenAt)}</p>
            </div>
            {current ? (
              <Badge variant="success" className="shrink-0">
                This device
              </Badge>
            ) : (
              <Button
                variant="ghost"
                size="sm"
                aria-label={`Remove ${name}`}
                disabled={isLoading}
                onClick={() => signOut(id)}
              >
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
    </SettingRow>
  );
}
