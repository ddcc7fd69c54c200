import type { Plan } from '@larder/contracts';
import { Plus } from 'lucide-react';
import { slotLabel } from '../../lib/plan.ts';
import { SwapButton } from './swap-button.tsx';

export function EmptySlotEditing({ plan, slotId }: { plan: Plan; slotId: string }) {
  return (
    <SwapButton
      plan={plan}
      slotId={slotId}
      variant="ghost"
      className="print:hidden"
      aria-label={`Add ${slotLabel(plan, slotId)}`}
    >
      <Plus aria-hidden /> Add
    </SwapButton>
  );
}
