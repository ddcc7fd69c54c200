import { Button } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { toast } from '../../components/ui/toast.ts';
import { formatDollars } from '../../lib/format.ts';
import { usePreferencesQuery } from '../../lib/plan-api.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { groceryApi } from './grocery-api.ts';

export function RepriceCard() {
  const planId = usePreferencesQuery(undefined).data?.latestPlanId;
  const [reprice, { isLoading }] = groceryApi.useRepricePlanMutation();
  if (!planId) return null;

  const update = () =>
    void reprice(planId)
      .unwrap()
      .then(
        ({ totalCost }) =>
          toast({
            title: 'Grocery list updated',
            description: `The plan comes to ${formatDollars(totalCost)}.`,
          }),
        reportFailure("Couldn't update your list"),
      );
  return (
    <Card>
      <CardHeader
        title="Your latest plan"
        description="Changes here count from your next plan. You can also bring the latest list up to date. Its meals and ticks stay."
      />
      <Button variant="secondary" loading={isLoading} onClick={update}>
        Update its grocery list
      </Button>
    </Card>
  );
}
