import { ShoppingCart } from 'lucide-react';
import { TripPicker } from '../../components/trip-picker.tsx';
import { buttonClass } from '../../components/ui/button.tsx';
import { Dialog, DialogContent, DialogTrigger } from '../../components/ui/dialog.tsx';
import { ownListPath } from '../../lib/shopping/list-api.ts';
import { useShoppingList } from '../../lib/shopping/use-shopping-list.ts';
import { useTrip } from '../../lib/shopping/use-trip.ts';
import { OrderLink } from './order-link.tsx';
import type { OrderOptions } from './stores-api.ts';

interface OrderDialogProps {
  planId: number;
  store?: Omit<OrderOptions, 'trip'>;
}

export function OrderDialog({ planId, store }: OrderDialogProps) {
  const listPath = ownListPath(planId);
  const tripDates = useShoppingList(listPath).list?.tripDates ?? [];
  const [trip, chooseTrip] = useTrip(listPath, tripDates);
  return (
    <Dialog>
      <DialogTrigger className={buttonClass({ variant: 'secondary' })}>
        <ShoppingCart aria-hidden /> Shop on Instacart
      </DialogTrigger>
      <DialogContent
        title="Order groceries"
        description={`Sends the items you haven’t ticked to Instacart${store?.storeName ? `, suggesting ${store.storeName}` : ''}.`}
      >
        <TripPicker tripDates={tripDates} trip={trip} onChange={chooseTrip} className="mb-5" />
        <OrderLink key={trip} planId={planId} trip={trip} {...store} />
      </DialogContent>
    </Dialog>
  );
}
