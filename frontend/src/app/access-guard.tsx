import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { ButtonLink } from '../components/ui/button.tsx';
import { EmptyState } from '../components/ui/empty-state.tsx';
import { ErrorState } from '../components/ui/error-state.tsx';
import { PageSpinner } from '../components/ui/spinner.tsx';
import { toast } from '../components/ui/toast.ts';
import { errorMessage } from '../lib/api-error.ts';
import { hasPaidAccess, useCurrentUser } from '../lib/session.ts';
import type { Access } from './page-route.ts';

const PAYMENT_REQUIRED = {
  title: 'Payment Required',
  description: 'Please enter your payment information to start your free trial.',
};

const CARD_REQUIRED = {
  title: 'Credit Card Required',
  description: 'Please provide valid payment information to access this feature.',
};

function SendToPricing({ status }: { status: string }) {
  useEffect(() => {
    toast({ ...(status === 'pending' ? PAYMENT_REQUIRED : CARD_REQUIRED), variant: 'destructive' });
  }, [status]);
  return <Navigate to="/pricing" replace />;
}

interface AccessGuardProps {
  access: Exclude<Access, 'public'>;
  /** Fetches the page's code while the user is being looked up. */
  preload: () => Promise<unknown>;
  outline: ReactNode;
  children: ReactNode;
}

/** Shows people the way. The gateway is what enforces access. */
export function AccessGuard({ access, preload, outline, children }: AccessGuardProps) {
  const { user, isLoading, error, refetch } = useCurrentUser();
  const { pathname, search } = useLocation();
  // A failure shows when the page itself is rendered.
  useEffect(() => void preload().catch(() => undefined), [preload]);
  // Deferred, so that the page is drawn in slices, with no second spinner before it.
  const wasLoading = useDeferredValue(isLoading);

  if (isLoading || wasLoading) return outline ?? <PageSpinner />;
  if (error) {
    return (
      <ErrorState
        as="h1"
        title="We couldn't open your account"
        message={errorMessage(error)}
        onRetry={refetch}
      />
    );
  }
  if (!user) return <Navigate to="/login" replace state={{ from: pathname + search }} />;
  if (access === 'admin' && user.role !== 'admin') {
    return (
      <EmptyState
        as="h1"
        picture="key"
        title="Access Denied"
        description={`This page is for administrators. You are signed in as ${user.username}.`}
        action={<ButtonLink to="/dashboard">Go to Dashboard</ButtonLink>}
      />
    );
  }
  // While billing cannot be reached, people may still read their own plans.
  if (access === 'paid' && !hasPaidAccess(user) && user.subscriptionStatus !== 'unknown') {
    return <SendToPricing status={user.subscriptionStatus} />;
  }
  return children;
}
