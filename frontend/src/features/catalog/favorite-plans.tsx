import type { PlanSummary } from '@larder/contracts';
import { HeartOff } from 'lucide-react';
import { useEffect } from 'react';
import { PlanCard, PlanCardGrid } from '../../components/plan-card.tsx';
import { PlanMenu } from '../../components/plan-menu.tsx';
import { ButtonLink } from '../../components/ui/button.tsx';
import { DropdownMenuItem } from '../../components/ui/dropdown-menu.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { toast } from '../../components/ui/toast.ts';
import { errorMessage } from '../../lib/api-error.ts';
import { planPath } from '../../lib/plan.ts';
import { useFavoritePlansInfiniteQuery } from './catalog-api.ts';
import { LoadingCards } from './loading-cards.tsx';
import { ShowMore } from './show-more.tsx';
import { useSetFavoritePlan } from './use-marks.ts';

function FavoritePlan({ plan }: { plan: PlanSummary }) {
  const setFavorite = useSetFavoritePlan(plan.id);
  return (
    <PlanCard
      plan={plan}
      to={planPath(plan.id, 'favorite-plans')}
      actions={
        <PlanMenu plan={plan}>
          <DropdownMenuItem onSelect={() => setFavorite(false)}>
            <HeartOff aria-hidden /> Remove from favorites
          </DropdownMenuItem>
        </PlanMenu>
      }
    />
  );
}

export default function FavoritePlans() {
  const query = useFavoritePlansInfiniteQuery(undefined, { refetchOnMountOrArgChange: true });
  const { isError, error, refetch } = query;
  const plans = query.data?.pages.flatMap((page) => page.plans);

  useEffect(() => {
    if (!isError) return;
    const description = 'Failed to load your favorite meal plans. Please try again.';
    toast({ title: 'Error', description, variant: 'destructive' });
  }, [isError]);

  if (isError && !plans) {
    const title = 'Unable to load favorite plans';
    return <ErrorState title={title} message={errorMessage(error)} onRetry={refetch} />;
  }
  if (!plans) return <LoadingCards label="Loading your favorite plans" />;
  if (plans.length === 0) {
    return (
      <EmptyState
        picture="calendar"
        title="No favorite plans yet"
        description="When a week goes well, choose the heart on its plan and it will wait for you here."
        action={<ButtonLink to="/dashboard">Plan your meals</ButtonLink>}
      />
    );
  }
  return (
    <section>
      <h2 className="mb-5 text-2xl">Your favorite plans</h2>
      <PlanCardGrid>
        {plans.map((plan) => (
          <FavoritePlan key={plan.id} plan={plan} />
        ))}
      </PlanCardGrid>
      <ShowMore query={query} />
    </section>
  );
}
