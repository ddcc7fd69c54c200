import type { Plan } from '@larder/contracts';
import { OrderDialog } from './order-dialog.tsx';

export default function OrderButton({ plan }: { plan: Plan }) {
  return <OrderDialog planId={plan.id} />;
}
