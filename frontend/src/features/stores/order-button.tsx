import type { Plan } from '@larder/contracts';
import { ShoppingCart } from 'lucide-react';
import { lazy, useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import type { OrderStore } from './stores-api.ts';

const OrderDialog = lazy(() => import('./order-dialog.tsx'));

export function OrderButton({ plan, store }: { plan: Plan; store?: OrderStore }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <ShoppingCart aria-hidden /> Shop on Instacart
      </Button>
      {isOpen && (
        <OnDemand>
          <OrderDialog planId={plan.id} store={store} onClose={() => setIsOpen(false)} />
        </OnDemand>
      )}
    </>
  );
}
