import { ButtonLink } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { errorMessage, isApiFailure } from '../../lib/api-error.ts';
import { usePlanQuery } from '../../lib/plan-api.ts';
import { PlanSkeleton } from './plan-skeleton.tsx';
import { PlanView, type PlanViewProps } from './plan-view.tsx';

export function StoredPlan({ id, onRegenerate }: { id: number } & Omit<PlanViewProps, 'plan'>) {
  const { currentData: plan, error, isFetching, refetch } = usePlanQuery(id);
  if (isApiFailure(error) && [400, 404].includes(error.status)) {
    return (
      <EmptyState
        className="card py-12"
        picture="search"
        title="We couldn't find that plan"
        description="It may have been deleted, or belong to another account."
        action={<ButtonLink to="/dashboard?view=meal-plans">See your plans</ButtonLink>}
      />
    );
  }
  if (plan) return <PlanView key={plan.id} plan={plan} onRegenerate={onRegenerate} />;
  if (!error || isFetching) return <PlanSkeleton />;
  return (
    <ErrorState
      className="card"
      title="We couldn't open this plan"
      message={errorMessage(error)}
      onRetry={refetch}
    />
  );
}
