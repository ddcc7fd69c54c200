import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { errorMessage, isApiFailure } from '../../lib/api-error.ts';
import { useCurrentUser } from '../../lib/session.ts';
import { useCheckoutQuery, type WantedCheckout } from './billing-api.ts';
import { CheckoutHandoff } from './checkout-handoff.tsx';
import { CheckoutProblem, MISSING_PLAN } from './checkout-problem.tsx';
import { findPlan, loginPath } from './plans.ts';

function remedyFor(error: unknown, retry: () => unknown) {
  const status = isApiFailure(error) ? error.status : 0;
  if (status === 400 || status === 404) return undefined;
  if (status === 409) return <ButtonLink to="/account">My Account</ButtonLink>;
  return <Button onClick={() => void retry()}>Try Again</Button>;
}

function OpenCheckout({ wanted }: { wanted: WantedCheckout }) {
  const { data, error, isFetching, refetch } = useCheckoutQuery(wanted);
  if (error && !isFetching)
    return <CheckoutProblem message={errorMessage(error)} remedy={remedyFor(error, refetch)} />;
  if (data && !data.url)
    return <CheckoutProblem message="No session ID or redirect URL returned" />;
  return <CheckoutHandoff url={data?.url} />;
}

export default function CheckoutPage() {
  const { pathname, search } = useLocation();
  const [query] = useSearchParams();
  const { user, isLoading } = useCurrentUser();
  const sessionId = query.get('session');
  const plan = findPlan(query.get('plan'));

  let wanted: WantedCheckout;
  if (sessionId?.startsWith('cs_')) wanted = { sessionId };
  else if (plan) wanted = { priceId: plan.id };
  else return <CheckoutProblem message={sessionId ? 'Invalid session ID format' : MISSING_PLAN} />;

  if (isLoading) return <CheckoutHandoff />;
  if (!user)
    return (
      <Navigate
        to={plan ? loginPath(plan) : '/login'}
        replace
        state={{ from: pathname + search }}
      />
    );
  return <OpenCheckout wanted={wanted} />;
}
