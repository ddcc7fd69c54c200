import type { Plan } from '@larder/contracts';
import { Dialog, DialogContent } from '../../components/ui/dialog.tsx';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { LazyPanel } from './lazy-panel.tsx';

export default function GroceryDialog({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { GroceryList } = usePlanSlots();
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent size="lg" title="Grocery List" description={plan.name} className="self-start">
        <LazyPanel>
          <GroceryList plan={plan} />
        </LazyPanel>
      </DialogContent>
    </Dialog>
  );
}
