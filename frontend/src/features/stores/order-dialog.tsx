import { TripPicker } from '../../components/trip-picker.tsx';
import { Dialog, DialogContent } from '../../components/ui/dialog.tsx';
import { ownListPath } from '../../lib/shopping/list-api.ts';
import { useShoppingList } from '../../lib/shopping/use-shopping-list.ts';
import { useTrip } from '../../lib/shopping/use-trip.ts';
import { OrderLink } from './order-link.tsx';
import type { OrderStore } from './stores-api.ts';

interface OrderDialogProps {
  planId: number;
  store?: OrderStore;
  onClose: () => void;
}

export default function OrderDialog({ planId, store, onClose }: OrderDialogProps) {
  const listPath = ownListPath(planId);
  const tripDates = useShoppingList(listPath).list?.tripDates ?? [];
  const [trip, chooseTrip] = useTrip(listPath, tripDates);
  return (
    <Dialog open onOpenChange={onClose}>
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
