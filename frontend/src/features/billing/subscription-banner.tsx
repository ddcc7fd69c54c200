import type { Subscription } from '@larder/contracts';
import { isLive } from '@larder/contracts/subscription-plans';
import { Alert } from '../../components/ui/alert.tsx';
import { formatInstant } from '../../lib/format.ts';
import { statusLabel } from './status-badge.tsx';

function bannerFor({ status, tier, endDate, isEnding }: Subscription) {
  const date = endDate ? formatInstant(endDate) : 'the last day of its period';
  const ending = `ends on ${date}, and you won’t be charged for more. You can resume it until then.`;
  switch (status) {
    case 'none':
      return [
        'info',
        'No Active Subscription',
        tier === 'admin'
          ? 'As an administrator, you have full access without one.'
          : 'Subscribe to start planning meals.',
      ] as const;
    case 'pending':
      return [
        'warning',
        'Checkout Not Finished',
        'Add a card to start your free trial. Nothing is charged today.',
      ] as const;
    case 'active':
      return isEnding
        ? (['warning', 'Subscription Active', `Your subscription ${ending}`] as const)
        : (['success', 'Subscription Active', `Your subscription renews on ${date}.`] as const);
    case 'trialing':
      return isEnding
        ? (['warning', 'Free Trial Active', `Your free trial ${ending}`] as const)
        : (['info', 'Free Trial Active', `Your free trial is active until ${date}.`] as const);
    case 'paused':
      return [
        'warning',
        'Subscription Paused',
        'You aren’t being charged, and planning is on hold. To start again, cancel it and choose a plan.',
      ] as const;
    default: {
      const state = `Your subscription is ${statusLabel(status).toLowerCase()}.`;
      return isLive(status)
        ? ([
            'destructive',
            'Subscription Issue',
            `${state} Please update your payment method, and pay any open invoice.`,
          ] as const)
        : ([
            'warning',
            'Subscription Issue',
            `${state} Your plans are kept. Subscribe again with a current payment method to open them.`,
          ] as const);
    }
  }
}

export function SubscriptionBanner({ subscription }: { subscription: Subscription }) {
  const [variant, title, text] = bannerFor(subscription);
  return (
    <Alert variant={variant} title={title}>
      {text}
    </Alert>
  );
}
