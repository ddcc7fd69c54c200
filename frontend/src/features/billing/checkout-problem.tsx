import { useEffect, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ButtonLink } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';

const BACK_TO_PRICING_MS = 3000;

export const MISSING_PLAN = 'Missing plan selection. Please choose a subscription plan.';

/** With no `remedy`, choosing a plan again is the only way on, so the page goes there itself. */
export function CheckoutProblem({ message, remedy }: { message: string; remedy?: ReactNode }) {
  const navigate = useNavigate();
  const hasRemedy = Boolean(remedy);
  useEffect(() => {
    if (hasRemedy) return;
    const timer = setTimeout(
      () => void navigate('/pricing', { replace: true }),
      BACK_TO_PRICING_MS,
    );
    return () => clearTimeout(timer);
  }, [hasRemedy, navigate]);

  return (
    <div role="alert">
      <EmptyState
        as="h1"
        picture="receipt"
        title="Checkout Error"
        description={message}
        action={
          <>
            {remedy}
            <ButtonLink to="/pricing" variant="outline">
              Back to Pricing
            </ButtonLink>
          </>
        }
      />
    </div>
  );
}
