import { Badge, type BadgeVariant } from '../../components/ui/badge.tsx';

const STATUSES: Record<string, [label: string, look: BadgeVariant]> = {
  active: ['Active', 'success'],
  trialing: ['Trial', 'info'],
  canceled: ['Canceled', 'secondary'],
  past_due: ['Past Due', 'destructive'],
  unpaid: ['Unpaid', 'destructive'],
  incomplete: ['Incomplete', 'warning'],
  incomplete_expired: ['Expired', 'secondary'],
  paused: ['Paused', 'warning'],
  pending: ['Pending', 'warning'],
  none: ['No Subscription', 'outline'],
};

export const statusLabel = (status: string) => STATUSES[status]?.[0] ?? 'Unknown';

export const StatusBadge = ({ status }: { status: string }) => (
  <Badge variant={STATUSES[status]?.[1] ?? 'outline'}>{statusLabel(status)}</Badge>
);
