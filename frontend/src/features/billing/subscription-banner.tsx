import type { Subscription } from '@larder/contracts';
import { isLive } from '@larder/contracts/subscription-plans';
import { Alert } from '../../components/ui/alert.tsx';
import { formatInstant } from '../../lib/format.ts';
import { statusLabel } from './status-badge.tsx';

export function SubscriptionBanner({ status, tier, endDate, isEnding }: Subscription) {
  const date = endDate ? formatInstant(endDate) : 'the last day of its period';
  const ending = `ends on ${date}, and you won’t be charged for more. You can resume it until then.`;
  switch (status) {
    case 'none':
      return (
        <Alert title="No Active Subscription">
          {tier === 'admin'
            ? 'As an administrator, you have full access without one.'
            : 'Subscribe to start planning meals.'}
        </Alert>
      );
    case 'pending':
      return (
        <Alert variant="warning" title="Checkout Not Finished">
          Add a card to start your free trial. Nothing is charged today.
        </Alert>
      );
    case 'active':
      return (
        <Alert variant={isEnding ? 'warning' : 'success'} title="Subscription Active">
          Your subscription {isEnding ? ending : `renews on ${date}.`}
        </Alert>
      );
    case 'trialing':
      return (
        <Alert variant={isEnding ? 'warning' : 'info'} title="Free Trial Active">
          Your free trial {isEnding ? ending : `is active until ${date}.`}
        </Alert>
      );
    case 'paused':
      return (
        <Alert variant="warning" title="Subscription Paused">
          You aren’t being charged, and planning is on hold. To start again, cancel it and choose a
          plan.
        </Alert>
      );
    default:
      return (
        <Alert variant={isLive(status) ? 'destructive' : 'warning'} title="Subscription Issue">
          Your subscription is {statusLabel(status).toLowerCase()}.{' '}
          {isLive(status)
            ? 'Please update your payment method, and pay any open invoice.'
            : 'Your plans are kept. Subscribe again with a current payment method to open them.'}
        </Alert>
      );
  }
}
