import { Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { PlanCard, PlanCardGrid } from '../../components/plan-card.tsx';
import { PlanMenu } from '../../components/plan-menu.tsx';
import { Alert } from '../../components/ui/alert.tsx';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { DropdownMenuItem } from '../../components/ui/dropdown-menu.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { PageSpinner } from '../../components/ui/spinner.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { planPath } from '../../lib/plan.ts';
import { historyApi } from './history-api.ts';
import { useDeleteWithUndo } from './use-delete-with-undo.ts';

export default function History() {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } =
    historyApi.usePlanHistoryInfiniteQuery(undefined, { refetchOnMountOrArgChange: true });
  const deletePlan = useDeleteWithUndo();
  const heading = useRef<HTMLHeadingElement>(null);

  if (!data) {
    if (!error) return <PageSpinner label="Loading your plans" />;
    return (
      <ErrorState
        title="Unable to load your meal plans"
        message={errorMessage(error)}
        onRetry={refetch}
      />
    );
  }
  const plans = data.pages.flatMap((page) => page.plans);
  if (plans.length === 0) {
    return (
      <EmptyState
        picture="calendar"
        title="No meal plans yet"
        description="Every plan you make is kept here, ready to open, rename or use again."
        action={<ButtonLink to="/dashboard">Make a plan</ButtonLink>}
      />
    );
  }
  return (
    <>
      <h2 ref={heading} tabIndex={-1} className="mb-5 text-2xl outline-none">
        Your meal plans
      </h2>
      <PlanCardGrid>
        {plans.map((plan) => (
          <PlanCard
            key={plan.id}
            plan={plan}
            to={planPath(plan.id, 'meal-plans')}
            actions={
              <PlanMenu plan={plan}>
                <DropdownMenuItem
                  destructive
                  onSelect={() =>
                    void deletePlan(plan).then(() =>
                      heading.current?.focus({ preventScroll: true }),
                    )
                  }
                >
                  <Trash2 aria-hidden /> Delete
                </DropdownMenuItem>
              </PlanMenu>
            }
          />
        ))}
      </PlanCardGrid>
      {error && (
        <Alert variant="destructive" className="mt-6">
          {errorMessage(error)}
        </Alert>
      )}
      {hasNextPage && (
        <div className="mt-8 text-center">
          <Button
            variant="outline"
            loading={isFetchingNextPage}
            onClick={() => void fetchNextPage()}
          >
            Show older plans
          </Button>
        </div>
      )}
    </>
  );
}
