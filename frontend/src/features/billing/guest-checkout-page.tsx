import { TRIAL_DAYS, type SubscriptionPlan } from '@larder/contracts/subscription-plans';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import {
  isFilledIn,
  LegalLinks,
  NewAccountFields,
  readNewAccount,
} from '../../components/new-account-fields.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Card } from '../../components/ui/card.tsx';
import { PageHeading } from '../../components/ui/page-heading.tsx';
import { Plate } from '../../components/ui/picture.tsx';
import { toast } from '../../components/ui/toast.ts';
import { fieldErrors } from '../../lib/api-error.ts';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';
import { formatDollars } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useCurrentUser } from '../../lib/session.ts';
import { useGuestCheckoutMutation } from './billing-api.ts';
import { CheckoutHandoff } from './checkout-handoff.tsx';
import { CheckoutProblem, MISSING_PLAN } from './checkout-problem.tsx';
import { checkoutPath, findPlan, loginPath, pricePerPeriod } from './plans.ts';
import { TestPaymentsNote } from './test-payments-note.tsx';

function findProblem(value: FormValues) {
  if (!isFilledIn(value))
    return { title: 'Missing information', description: 'Please fill in all fields' };
  if (value('password') !== value('confirmPassword')) return { title: 'Passwords do not match' };
  if (!/^\S+@\S+\.\S+$/.test(value('email').trim()))
    return { title: 'Invalid email', description: 'Please enter a valid email address' };
  return undefined;
}

function OrderSummary({ plan }: { plan: SubscriptionPlan }) {
  return (
    <section aria-label="Your order" className="rounded-card bg-muted p-5 sm:p-6 md:order-last">
      <div className="flex items-center gap-3">
        <Plate name="receipt" />
        <div>
          <h2 className="text-xl">{plan.name} plan</h2>
          <Link to="/pricing" className="link text-sm">
            Change plan
          </Link>
        </div>
      </div>
      <dl className="mt-5 space-y-2 *:flex *:items-baseline *:justify-between *:gap-4">
        <div>
          <dt className="font-semibold">Due today</dt>
          <dd className="text-2xl font-semibold">{formatDollars(0)}</dd>
        </div>
        <div>
          <dt>After {TRIAL_DAYS} days</dt>
          <dd>{pricePerPeriod(plan)}</dd>
        </div>
      </dl>
      <p className="mt-4 text-sm text-muted-foreground">
        We email you three days before the first charge. Cancel during the trial and you pay
        nothing.
      </p>
    </section>
  );
}

export default function GuestCheckoutPage() {
  const [query] = useSearchParams();
  const { user } = useCurrentUser();
  const [checkOut, { data: checkout, isLoading, error: refusal }] = useGuestCheckoutMutation();
  const plan = findPlan(query.get('plan'));

  if (!plan) return <CheckoutProblem message={MISSING_PLAN} />;
  if (checkout) return <CheckoutHandoff url={checkout.url} />;
  if (user) return <Navigate to={checkoutPath(plan)} replace />;

  const submit = async (value: FormValues) => {
    const problem = findProblem(value);
    if (problem) {
      toast({ ...problem, variant: 'destructive' });
      return;
    }
    await checkOut({ user: readNewAccount(value), plan: plan.tier })
      .unwrap()
      .catch(reportFailure('Checkout Error'));
  };
  // The gateway names a field by its place in this request, and identity by its own name.
  const errors = fieldErrors(refusal);
  const errorOf = (name: string) => errors[`user.${name}`] ?? errors[name];

  return (
    <div className="page max-w-4xl">
      <PageHeading
        eyebrow="Step 1 of 2"
        title="Create your account"
        description="Then add a card to start your free trial."
      />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[3fr_2fr]">
        <OrderSummary plan={plan} />
        <Card>
          <form noValidate className="space-y-4" onSubmit={withFormValues(submit)}>
            <NewAccountFields errorOf={errorOf} />
            <p className="text-sm text-muted-foreground">
              By continuing you accept <LegalLinks />.
            </p>
            <Button type="submit" size="lg" className="w-full" loading={isLoading}>
              Continue to Payment
            </Button>
          </form>
          <p className="mt-4 text-center text-sm text-muted-foreground">
            Already have an account?{' '}
            <Link to={loginPath(plan)} className="link">
              Sign in
            </Link>
          </p>
          <TestPaymentsNote />
        </Card>
      </div>
    </div>
  );
}
