import type { Pantry } from '@larder/contracts';
import { Button } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { formatDollars } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { groceryApi } from './grocery-api.ts';
import { SupplyRow } from './supply-row.tsx';

export function CorrectedPrices({ prices }: Pick<Pantry, 'prices'>) {
  const [resetPrice] = groceryApi.useResetPriceMutation();
  const reset = (ingredientId: string) =>
    void resetPrice(ingredientId).unwrap().catch(reportFailure("Couldn't reset the price"));
  return (
    <Card>
      <CardHeader
        title="Your prices"
        description="These replace our national estimates. To correct a price, open its item on a grocery list."
        className={prices.length === 0 ? 'mb-0!' : undefined}
      />
      <ul>
        {prices.map(({ ingredientId, name, packageLabel, price }) => (
          <SupplyRow
            key={ingredientId}
            name={name}
            note={`${formatDollars(price)}, ${packageLabel}`}
          >
            <Button
              variant="ghost"
              size="sm"
              aria-label={`Reset the price of ${name}`}
              onClick={() => reset(ingredientId)}
            >
              Reset
            </Button>
          </SupplyRow>
        ))}
      </ul>
    </Card>
  );
}
