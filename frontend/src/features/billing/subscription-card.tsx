import type { Subscription } from '@larder/contracts';
import { isInGoodStanding, isLive } from '@larder/contracts/subscription-plans';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { Loaded } from '../../components/ui/loaded.tsx';
import { formatInstant } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import {
  useBillingPortalMutation,
  useSubscriptionQuery,
  useSyncSubscriptionMutation,
} from './billing-api.ts';
import { CancelButton } from './cancel-button.tsx';
import { checkoutPath, findPlan, pricePerPeriod } from './plans.ts';
import { StatusBadge } from './status-badge.tsx';
import { SubscriptionBanner } from './subscription-banner.tsx';

function PortalButton({ needsCard }: { needsCard: boolean }) {
  const [openPortal, { isLoading }] = useBillingPortalMutation();
  const open = () =>
    openPortal(undefined)
      .unwrap()
      .then(({ url }) => location.assign(url), reportFailure('Subscription Error'));
  return (
    <Button
      variant={needsCard ? 'primary' : 'outline'}
      loading={isLoading}
      onClick={() => void open()}
    >
      {needsCard ? 'Update Payment Method' : 'Card and Invoices'}
    </Button>
  );
}

function planName({ tier, price }: Subscription) {
  const plan = findPlan(tier);
  if (!plan) return tier === 'admin' ? 'Admin' : 'None';
  return `${plan.name}, ${pricePerPeriod({ ...plan, price: price ?? plan.price })}`;
}

function dateLabel({ status, isEnding }: Subscription) {
  if (!isLive(status)) return 'Ended on';
  if (isEnding) return 'Ends on';
  if (status === 'trialing') return 'First charge';
  return status === 'active' ? 'Renewal date' : 'Period ends';
}

function Details({ subscription }: { subscription: Subscription }) {
  const { status, tier, endDate, hasPortal, trialAvailable } = subscription;
  const plan = findPlan(tier);
  return (
    <>
      <dl className="mb-4 flex flex-wrap gap-x-10 gap-y-3 [&_dd]:font-semibold [&_dt]:text-sm [&_dt]:text-muted-foreground">
        <div>
          <dt>Plan</dt>
          <dd>{planName(subscription)}</dd>
        </div>
        {endDate && (
          <div>
            <dt>{dateLabel(subscription)}</dt>
            <dd>{formatInstant(endDate)}</dd>
          </div>
        )}
      </dl>
      <SubscriptionBanner {...subscription} />
      <div className="mt-5 flex flex-wrap gap-2 max-sm:*:grow">
        {plan && !isLive(status) && (
          <ButtonLink to={checkoutPath(plan)}>
            {trialAvailable ? 'Finish Checkout' : 'Subscribe Again'}
          </ButtonLink>
        )}
        {hasPortal && <PortalButton needsCard={isLive(status) && !isInGoodStanding(status)} />}
        <ButtonLink to="/pricing" variant={plan ? 'outline' : 'primary'}>
          {plan ? 'Change Plan' : 'Subscribe Now'}
        </ButtonLink>
        {isLive(status) && <CancelButton subscription={subscription} />}
      </div>
    </>
  );
}

export function SubscriptionCard() {
  const query = useSubscriptionQuery(undefined, {
    refetchOnMountOrArgChange: true,
  });
  const [sync] = useSyncSubscriptionMutation();
  const isBackFromPortal = useSearchParams()[0].get('from') === 'portal';
  useEffect(() => {
    // The browser may be back before the webhook has come.
    if (isBackFromPortal) void sync(undefined);
  }, [isBackFromPortal, sync]);

  return (
    <Card>
      <CardHeader
        title="Subscription"
        actions={query.data && <StatusBadge status={query.data.status} />}
      />
      <Loaded query={query} failureTitle="Unable to load your subscription" skeletonClass="h-48">
        {(subscription) => <Details subscription={subscription} />}
      </Loaded>
    </Card>
  );
}
