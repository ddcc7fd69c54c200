import { ErrorState } from '../../components/ui/error-state.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { useFoodsQuery } from '../../lib/shopping/foods-api.ts';
import { CorrectedPrices } from './corrected-prices.tsx';
import { groceryApi } from './grocery-api.ts';
import { ListSkeleton } from './list-skeleton.tsx';
import { PantryStock } from './pantry-stock.tsx';
import { RepriceCard } from './reprice-card.tsx';

export default function Pantry() {
  const pantry = groceryApi.usePantryQuery(undefined, { refetchOnMountOrArgChange: true });
  const foods = useFoodsQuery(undefined);

  if (pantry.data && foods.data) {
    return (
      <div className="grid items-start gap-6 lg:grid-cols-[3fr_2fr]">
        <PantryStock items={pantry.data.items} foods={foods.data} />
        <div className="min-w-0 space-y-6">
          <CorrectedPrices prices={pantry.data.prices} />
          <RepriceCard />
        </div>
      </div>
    );
  }
  const error = pantry.error ?? foods.error;
  return error ? (
    <ErrorState
      title="Unable to load your pantry"
      message={errorMessage(error)}
      onRetry={() => [pantry.refetch(), foods.refetch()]}
    />
  ) : (
    <ListSkeleton label="Loading your pantry" />
  );
}
