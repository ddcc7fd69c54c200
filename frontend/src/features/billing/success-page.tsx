import type { Subscription } from '@larder/contracts';
import { isInGoodStanding, isLive } from '@larder/contracts/subscription-plans';
import { useEffect } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { ButtonLink } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { PageSpinner } from '../../components/ui/spinner.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { formatDollars, formatInstant } from '../../lib/format.ts';
import { useCurrentUser } from '../../lib/session.ts';
import { useSubscriptionQuery, useSyncSubscriptionMutation } from './billing-api.ts';

function whatComesNext({ status, endDate, price, isEnding }: Subscription) {
  if (!endDate || price === null) return undefined;
  const [date, amount] = [formatInstant(endDate), formatDollars(price)];
  if (isEnding) return `It ends on ${date}.`;
  return status === 'trialing'
    ? `Your first charge is ${amount} on ${date}. We’ll remind you three days before.`
    : `It renews on ${date} for ${amount}.`;
}

function Welcome({ subscription }: { subscription: Subscription }) {
  return (
    <EmptyState
      as="h1"
      picture="party"
      title={
        subscription.status === 'trialing'
          ? 'Your free trial has started'
          : 'Your subscription is active'
      }
      description={whatComesNext(subscription)}
      action={
        <>
          <ButtonLink to="/" size="lg">
            Start Planning
          </ButtonLink>
          <ButtonLink to="/account" size="lg" variant="outline">
            My Account
          </ButtonLink>
        </>
      }
    />
  );
}

function NotPaid({ status }: { status: string }) {
  const sessionId = useSearchParams()[0].get('session_id');
  const checkoutPath = sessionId
    ? `/subscription/create?session=${encodeURIComponent(sessionId)}`
    : '/pricing';
  return (
    <EmptyState
      as="h1"
      picture="receipt"
      title="Your checkout isn’t finished"
      description="We haven’t received a payment or started a trial yet."
      action={
        isLive(status) ? (
          <ButtonLink to="/account">My Account</ButtonLink>
        ) : (
          <ButtonLink to={checkoutPath}>Finish Checkout</ButtonLink>
        )
      }
    />
  );
}

/** Arriving here proves nothing, so the page says only what billing has read from Stripe. */
function Outcome({ userStatus }: { userStatus: string }) {
  const [sync, { data: synced, error }] = useSyncSubscriptionMutation();
  const { data: stored } = useSubscriptionQuery(undefined, { skip: !error });
  useEffect(() => void sync(undefined), [sync]);
  const subscription = synced ?? stored;

  // The dashboard goes by the user's status, so that too must have caught up before the welcome.
  if (subscription && isInGoodStanding(subscription.status) && isInGoodStanding(userStatus))
    return <Welcome subscription={subscription} />;
  if (synced && !isInGoodStanding(synced.status)) return <NotPaid status={synced.status} />;
  if (!error) return <PageSpinner label="Confirming your subscription" />;
  return (
    <ErrorState
      as="h1"
      title="We can’t confirm your subscription yet"
      message={`${errorMessage(error)} If you have paid, there is no need to pay again.`}
      onRetry={() => sync(undefined)}
    />
  );
}

export default function SuccessPage() {
  const { pathname, search } = useLocation();
  const [query] = useSearchParams();
  const { user, isLoading } = useCurrentUser();
  const comeBack = { from: pathname + search };

  if (isLoading) return <PageSpinner />;
  if (user) return <Outcome userStatus={user.subscriptionStatus} />;
  if (query.get('guest') !== 'true') return <Navigate to="/login" replace state={comeBack} />;
  return (
    <EmptyState
      as="h1"
      picture="key"
      title="Please log in"
      description="Log in with the username and password you chose at checkout to see your subscription."
      action={
        <ButtonLink to="/login" state={comeBack}>
          Log In
        </ButtonLink>
      }
    />
  );
}
