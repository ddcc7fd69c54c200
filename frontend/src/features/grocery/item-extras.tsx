import type { GroceryItem, Plan } from '@larder/contracts';
import { House, ShoppingCart, Tag } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { findSlot, slotLabel } from '../../lib/plan.ts';
import { PriceForm } from './price-form.tsx';
import { useSupplyChanges } from './use-supply-changes.ts';

/** The meals that use an item, and the owner's ways to change what it costs. */
export function ItemExtras({ plan, item }: { plan: Plan; item: GroceryItem }) {
  const [isPricing, setIsPricing] = useState(false);
  const { isSaving, haveIt, needIt, setPrice } = useSupplyChanges(plan, item);
  const isInPantry = item.coveredBy === 'pantry';
  const slotsByDish = Map.groupBy(item.usedIn, (id) => findSlot(plan, id)?.meal?.name ?? '');

  return (
    <>
      {isPricing ? (
        <PriceForm
          item={item}
          isSaving={isSaving}
          onSave={(price) => void setPrice(price).then((isSaved) => setIsPricing(!isSaved))}
          onCancel={() => setIsPricing(false)}
        />
      ) : (
        <div className="flex flex-wrap gap-2 *:scroll-mb-28">
          <Button
            variant="secondary"
            size="sm"
            loading={isSaving}
            onClick={() => void (isInPantry ? needIt() : haveIt())}
          >
            {isInPantry ? <ShoppingCart aria-hidden /> : <House aria-hidden />}
            {isInPantry ? 'I need to buy this' : 'I have this'}
          </Button>
          <Button variant="outline" size="sm" onClick={() => setIsPricing(true)}>
            <Tag aria-hidden /> Correct price
          </Button>
        </div>
      )}
      <div>
        <p className="eyebrow mb-1">Used in</p>
        <ul className="space-y-1.5">
          {[...slotsByDish].map(([dish, slotIds]) => (
            <li key={dish}>
              {dish}
              <span className="block text-xs text-muted-foreground">
                {slotIds.map((slotId) => slotLabel(plan, slotId)).join(', ')}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
