import type { Meal, Plan } from '@larder/contracts';
import { CalendarOff, CalendarRange } from 'lucide-react';
import { lazy, useState, type ReactElement } from 'react';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from '../../components/ui/dropdown-menu.tsx';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { reportUnchanged } from './change-plan.ts';
import { ConfirmEdit } from './confirm-edit.tsx';
import { focusSlot } from './slot-focus.ts';
import { useEdit } from './use-edit.ts';

const MoveDialog = lazy(() => import('./move-dialog.tsx'));

interface MealMenuProps {
  plan: Plan;
  meal: Meal;
  trigger: ReactElement;
}

export default function MealMenu({ plan, meal, trigger }: MealMenuProps) {
  const { NeverAgainItem } = usePlanSlots();
  const [isMoving, setIsMoving] = useState(false);
  const editor = useEdit(plan, { onFailure: reportUnchanged });
  const { slotId } = meal;
  // These dialogs are opened by a menu item, which is gone when they close.
  const closing = (close: () => void) => () => {
    close();
    focusSlot(slotId);
  };

  return (
    <>
      <DropdownMenu defaultOpen>
        <DropdownMenuTrigger asChild>{trigger}</DropdownMenuTrigger>
        <DropdownMenuContent>
          <DropdownMenuItem onSelect={() => setIsMoving(true)}>
            <CalendarRange aria-hidden /> Move to…
          </DropdownMenuItem>
          <DropdownMenuItem
            disabled={editor.sending !== undefined}
            onSelect={() => editor.submit({ type: 'skip', slotId })}
          >
            <CalendarOff aria-hidden /> Skip this meal
          </DropdownMenuItem>
          <DropdownMenuSeparator />
          <OnDemand>
            <NeverAgainItem plan={plan} meal={meal} />
          </OnDemand>
        </DropdownMenuContent>
      </DropdownMenu>
      <ConfirmEdit editor={{ ...editor, dismiss: closing(editor.dismiss) }} />
      {isMoving && (
        <OnDemand>
          <MoveDialog plan={plan} meal={meal} onClose={closing(() => setIsMoving(false))} />
        </OnDemand>
      )}
    </>
  );
}
