import type { GroceryItem } from '@larder/contracts';
import { ChevronDown, Snowflake } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { formatDollars } from '../../lib/format.ts';
import type { ListState } from '../../lib/shopping/use-shopping-list.ts';
import { ListRow } from './list-row.tsx';
import { needOf, needsTick, purchaseOf } from './trip.ts';

interface ItemRowProps {
  item: GroceryItem;
  isTicked: boolean;
  change: ListState['change'];
  /** What only the plan's owner sees among the details. */
  renderExtras?: (item: GroceryItem) => ReactNode;
}

/** Memoised, so that a tick redraws one row and not some seventy. */
export const ItemRow = memo(function ItemRow({
  item,
  isTicked,
  change,
  renderExtras,
}: ItemRowProps) {
  const [isOpen, setIsOpen] = useState(false);
  const onTick = (ticked: boolean) => change({ kind: 'tick', itemId: item.id, ticked });
  const isToBuy = needsTick(item);
  return (
    <ListRow
      name={item.item}
      note={
        <>
          <span className={isTicked ? undefined : 'font-medium text-foreground'}>
            {purchaseOf(item)}
          </span>{' '}
          <span>{needOf(item)}</span>{' '}
          {item.freezeNote && (
            <span className="flex w-full gap-1 pt-0.5 text-xs font-medium text-info">
              <Snowflake aria-hidden className="mt-px size-3.5 shrink-0" /> {item.freezeNote}
            </span>
          )}
        </>
      }
      price={isToBuy ? formatDollars(item.estimatedCost) : undefined}
      tick={isToBuy ? { isTicked, onChange: onTick } : undefined}
      action={
        <Button
          variant="ghost"
          size="icon"
          className="-mr-2.5 scroll-mb-28 text-muted-foreground"
          aria-label={`Details of ${item.item}`}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          <ChevronDown aria-hidden className={isOpen ? 'rotate-180' : undefined} />
        </Button>
      }
    >
      {isOpen && (
        <div className="mb-3 animate-fade space-y-3 rounded-2xl bg-background p-4 text-sm">
          <p>
            <span className="font-semibold">{formatDollars(item.packagePrice)}</span>{' '}
            {item.packageLabel === 'each' ? 'each' : `per ${item.packageLabel}`}
            <span className="block text-muted-foreground">{item.priceSource}</span>
          </p>
          {renderExtras?.(item)}
        </div>
      )}
    </ListRow>
  );
});
