import {
  SUBSCRIPTION_PLANS,
  TRIAL_DAYS,
  isInGoodStanding,
  isLive,
  type SubscriptionPlan,
} from '@larder/contracts/subscription-plans';
import { Check } from 'lucide-react';
import { lazy, useState } from 'react';
import { Link } from 'react-router-dom';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { Plate } from '../../components/ui/picture.tsx';
import { PromptSuspense } from '../../components/ui/prompt-suspense.tsx';
import { useCurrentUser } from '../../lib/session.ts';
import { useSubscriptionQuery } from './billing-api.ts';
import { PlanOffer } from './plan-offer.tsx';
import { checkoutPath } from './plans.ts';
import { TestPaymentsNote } from './test-payments-note.tsx';

const ChangePlanDialog = lazy(() => import('./change-plan-dialog.tsx'));

const PROMISES = [
  {
    picture: 'mailbox',
    title: 'No surprise charge',
    text: 'We email you three days before your trial ends, with the date and the amount.',
  },
  {
    picture: 'calendar',
    title: 'Cancel in two clicks',
    text: 'It’s on your account page, and you keep Larder to the end of the period.',
  },
  {
    picture: 'key',
    title: 'Your data stays yours',
    text: 'Download it or delete it whenever you like, with a subscription or without.',
  },
] as const;

export default function PricingPage() {
  const { user } = useCurrentUser();
  const { data: subscription } = useSubscriptionQuery(undefined, { skip: !user });
  const [changingTo, setChangingTo] = useState<SubscriptionPlan>();
  const status = subscription?.status ?? user?.subscriptionStatus ?? 'none';
  const tier = subscription?.tier ?? user?.subscriptionTier;
  const hasTrial = subscription?.trialAvailable ?? ['none', 'pending', 'unknown'].includes(status);

  function actionFor(plan: SubscriptionPlan) {
    const look = {
      size: 'lg',
      className: 'w-full',
      variant: plan.tier === 'annual' ? 'primary' : 'outline',
    } as const;
    const isOwn = plan.tier === tier;
    if (isInGoodStanding(status)) {
      return isOwn ? (
        <Button size="lg" variant="secondary" className="w-full disabled:opacity-100" disabled>
          <Check aria-hidden />
          Current Plan
        </Button>
      ) : (
        <Button {...look} onClick={() => setChangingTo(plan)}>
          Switch to {plan.name}
        </Button>
      );
    }
    if (subscription && isLive(status))
      return (
        <ButtonLink {...look} variant={isOwn ? 'primary' : 'outline'} to="/account">
          Fix Your Subscription
        </ButtonLink>
      );
    return (
      <ButtonLink {...look} to={user ? checkoutPath(plan) : `/checkout/guest?plan=${plan.tier}`}>
        {hasTrial ? 'Start Free Trial' : 'Subscribe'}
      </ButtonLink>
    );
  }

  return (
    <div className="page max-w-5xl">
      <div className="mx-auto mb-10 max-w-2xl text-center">
        <p className="eyebrow mb-3 text-accent">Pricing</p>
        <h1 className="section-title">One price for the whole table.</h1>
        <p className="mt-4 text-lg text-balance sm:whitespace-pre-line text-muted-foreground">
          {hasTrial
            ? `Both plans have everything, and start with a ${TRIAL_DAYS}-day free trial.\nCard required. Cancel any time.`
            : 'Both plans have everything. You see what you’ll pay before any change. Cancel any time.'}
        </p>
      </div>
      <div className="grid grid-cols-1 gap-6 md:grid-cols-2">
        {SUBSCRIPTION_PLANS.map((plan) => (
          <PlanOffer key={plan.id} plan={plan} action={actionFor(plan)} />
        ))}
      </div>
      <p className="mt-6 text-center text-sm text-muted-foreground">
        In U.S. dollars. Plans renew until you cancel. See the{' '}
        <Link to="/terms" className="link">
          terms
        </Link>{' '}
        and{' '}
        <Link to="/faqs" className="link">
          common questions
        </Link>
        .
      </p>
      <TestPaymentsNote />
      <ul className="mt-12 grid gap-10 sm:grid-cols-3">
        {PROMISES.map(({ picture, title, text }) => (
          <li key={title} className="highlight">
            <Plate name={picture} className="sm:size-16" />
            <h2 className="text-xl sm:mt-3">{title}</h2>
            <p className="mt-2 text-muted-foreground">{text}</p>
          </li>
        ))}
      </ul>
      {changingTo && (
        <PromptSuspense>
          <ChangePlanDialog plan={changingTo} onClose={() => setChangingTo(undefined)} />
        </PromptSuspense>
      )}
    </div>
  );
}
