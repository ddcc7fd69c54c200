import type { GroceryItem, ShoppingList } from '@larder/contracts';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TripPicker } from '../../components/trip-picker.tsx';
import { Button } from '../../components/ui/button.tsx';
import { copyText } from '../../lib/copy-text.ts';
import { countOf, formatDollars } from '../../lib/format.ts';
import type { ListState } from '../../lib/shopping/use-shopping-list.ts';
import { useTrip } from '../../lib/shopping/use-trip.ts';
import { ItemRow } from './item-row.tsx';
import { ListSection } from './list-section.tsx';
import { ListTotals } from './list-totals.tsx';
import { OwnItems } from './own-items.tsx';
import { SpendBar } from './spend-bar.tsx';
import { needsTick, PANTRY_CHECK, staplesNote, tripAsText, tripDay, tripOf } from './trip.ts';
import { usePartsShown } from './use-parts-shown.ts';

interface ListViewProps {
  listPath: string;
  list: ShoppingList;
  state: ListState;
  /** Absent for someone who came by a share link. */
  owner?: { actions: ReactNode; renderExtras: (item: GroceryItem) => ReactNode };
}

export function ListView({ listPath, list, state, owner }: ListViewProps) {
  const [tripNumber, chooseTrip] = useTrip(listPath, list.tripDates);
  const [hidesTicked, setHidesTicked] = useState(false);
  const trip = tripOf(list, tripNumber);
  const isDone = (item: GroceryItem) => needsTick(item) && trip.ticked.has(item.id);
  const partsShown = usePartsShown(trip.sections.length + 1);

  return (
    <div className="@container space-y-6">
      <TripPicker tripDates={list.tripDates} trip={tripNumber} onChange={chooseTrip} />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p>
          <span className="block font-semibold">{tripDay(trip)}</span>
          <span className="text-sm text-muted-foreground">
            {countOf(trip.itemCount, 'item')}, about {formatDollars(trip.total)}
          </span>
        </p>
        <div className="flex flex-wrap gap-2">
          <Button
            variant="outline"
            size="sm"
            onClick={() => void copyText(tripAsText(trip), 'List copied')}
          >
            <Copy aria-hidden /> Copy as text
          </Button>
          {owner?.actions}
        </div>
      </div>

      {/* The bar sticks only within this, so it never covers the controls above. */}
      <div className="space-y-6">
        {trip.sections.slice(0, partsShown).map(({ name, items }) => {
          const toTick = items.filter(needsTick);
          return (
            <ListSection
              key={name}
              name={name}
              as={owner ? 'h3' : 'h2'}
              leftCount={
                toTick.length > 0 ? toTick.filter((item) => !isDone(item)).length : undefined
              }
              note={name === PANTRY_CHECK ? staplesNote(list) : undefined}
            >
              {items
                .filter((item) => !(hidesTicked && isDone(item)))
                .map((item) => (
                  <ItemRow
                    key={item.id}
                    item={item}
                    isTicked={isDone(item)}
                    change={state.change}
                    renderExtras={owner?.renderExtras}
                  />
                ))}
            </ListSection>
          );
        })}
        {partsShown > trip.sections.length && (
          <>
            <OwnItems
              trip={trip}
              isOwner={Boolean(owner)}
              hidesTicked={hidesTicked}
              change={state.change}
            />
            <ListTotals list={list} trip={trip} />
            <SpendBar
              trip={trip}
              offline={state.offline}
              unsentCount={state.unsentCount}
              hidesTicked={hidesTicked}
              onHideTicked={setHidesTicked}
            />
          </>
        )}
      </div>
    </div>
  );
}
