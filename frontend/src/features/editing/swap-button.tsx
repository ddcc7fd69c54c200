import type { Plan } from '@larder/contracts';
import { lazy, useState, type ComponentProps } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { takeFocusIfWanted } from './slot-focus.ts';

const SwapDialog = lazy(() => import('./swap-dialog.tsx'));

type SwapButtonProps = ComponentProps<typeof Button> & { plan: Plan; slotId: string };

export function SwapButton({ plan, slotId, ...props }: SwapButtonProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        ref={takeFocusIfWanted}
        data-edit-slot={slotId}
        size="sm"
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
        {...props}
      />
      {isOpen && (
        <OnDemand>
          <SwapDialog plan={plan} slotId={slotId} onClose={() => setIsOpen(false)} />
        </OnDemand>
      )}
    </>
  );
}
