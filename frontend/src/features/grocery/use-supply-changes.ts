import type { GroceryItem, Plan } from '@larder/contracts';
import { useState } from 'react';
import { toast } from '../../components/ui/toast.ts';
import { useApiDispatch } from '../../lib/api.ts';
import { formatDollars } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { groceryApi } from './grocery-api.ts';

const { pantry, stockPantry, unstockPantry, correctPrice, repricePlan } = groceryApi.endpoints;

/** The pantry is used up in order of trips. A staple that is at home is there for all of them. */
function gramsToCover(plan: Plan, item: GroceryItem) {
  const lines = plan.groceryList.filter(
    ({ ingredientId, trip }) =>
      ingredientId === item.ingredientId && (item.staple || trip <= item.trip),
  );
  return Math.ceil(lines.reduce((sum, { grams }) => sum + grams, 0));
}

/** Changes to the household's pantry and prices, each followed by pricing the plan again. */
export function useSupplyChanges(plan: Plan, item: GroceryItem) {
  const dispatch = useApiDispatch();
  const [isSaving, setIsSaving] = useState(false);
  const { ingredientId, packageLabel } = item;

  async function save(change: () => Promise<unknown>, titleFor: (repriced: Plan) => string) {
    setIsSaving(true);
    try {
      await change();
      const repriced = await dispatch(repricePlan.initiate(plan.id)).unwrap();
      toast({
        title: titleFor(repriced),
        description: `The plan comes to ${formatDollars(repriced.totalCost)}.`,
      });
      return true;
    } catch (error) {
      reportFailure("Couldn't update your list")(error);
      return false;
    } finally {
      setIsSaving(false);
    }
  }

  async function stock() {
    const { items } = await dispatch(
      pantry.initiate(undefined, { subscribe: false, forceRefetch: true }),
    ).unwrap();
    const atHome = items.find((stocked) => stocked.ingredientId === ingredientId)?.grams ?? 0;
    const grams = gramsToCover(plan, item);
    if (grams > atHome) await dispatch(stockPantry.initiate({ ingredientId, grams })).unwrap();
  }

  return {
    isSaving,
    haveIt: () =>
      save(stock, ({ groceryList }) =>
        groceryList.find(({ id }) => id === item.id)?.coveredBy
          ? 'Added to your pantry'
          : "Added to your pantry, but it won't keep until you need it",
      ),
    needIt: () =>
      save(
        () => dispatch(unstockPantry.initiate(ingredientId)).unwrap(),
        () => 'Back on your list',
      ),
    setPrice: (price: number) =>
      save(
        () => dispatch(correctPrice.initiate({ ingredientId, packageLabel, price })).unwrap(),
        () => 'Price corrected',
      ),
  };
}
