import type { OwnItem } from '@larder/contracts';
import { X } from 'lucide-react';
import { Button } from '../../components/ui/button.tsx';
import { toast } from '../../components/ui/toast.ts';
import { formatDollars } from '../../lib/format.ts';
import type { ListState } from '../../lib/shopping/use-shopping-list.ts';
import { ListRow } from './list-row.tsx';
import { ListSection } from './list-section.tsx';
import { OwnItemForm } from './own-item-form.tsx';
import { OWN_ITEMS, type Trip } from './trip.ts';

interface OwnItemsProps {
  trip: Trip;
  isOwner: boolean;
  hidesTicked: boolean;
  change: ListState['change'];
}

export function OwnItems({ trip, isOwner, hidesTicked, change }: OwnItemsProps) {
  if (!isOwner && trip.ownItems.length === 0) return null;

  const add = ({ text, cost }: Pick<OwnItem, 'text' | 'cost'>) =>
    change({
      kind: 'add',
      item: { id: `own:${crypto.randomUUID()}`, trip: trip.number, text, cost },
    });

  function remove(item: OwnItem) {
    change({ kind: 'remove', itemId: item.id });
    toast({ title: `Removed ${item.text}`, action: { label: 'Undo', onClick: () => add(item) } });
  }

  return (
    <ListSection
      name={isOwner ? OWN_ITEMS : 'Other items'}
      as={isOwner ? 'h3' : 'h2'}
      footer={isOwner && <OwnItemForm onAdd={add} />}
    >
      {trip.ownItems
        .filter(({ id }) => !(hidesTicked && trip.ticked.has(id)))
        .map((item) => (
          <ListRow
            key={item.id}
            name={item.text}
            price={item.cost === null ? undefined : formatDollars(item.cost)}
            tick={{
              isTicked: trip.ticked.has(item.id),
              onChange: (ticked) => change({ kind: 'tick', itemId: item.id, ticked }),
            }}
            action={
              isOwner && (
                <Button
                  variant="ghost"
                  size="icon"
                  className="-mr-2.5 scroll-mb-28 text-muted-foreground"
                  aria-label={`Remove ${item.text}`}
                  onClick={() => remove(item)}
                >
                  <X aria-hidden />
                </Button>
              )
            }
          />
        ))}
    </ListSection>
  );
}
