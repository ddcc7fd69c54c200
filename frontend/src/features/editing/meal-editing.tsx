import type { Meal, Plan } from '@larder/contracts';
import { ArrowLeftRight, Lock, LockOpen } from 'lucide-react';
import { useState } from 'react';
import { MenuButton } from '../../components/menu-button.tsx';
import { Button } from '../../components/ui/button.tsx';
import { useApiDispatch } from '../../lib/api.ts';
import { changePlan, reportUnchanged } from './change-plan.ts';
import { SwapButton } from './swap-button.tsx';

const loadMenu = () => import('./meal-menu.tsx');

interface MealEditingProps {
  plan: Plan;
  meal: Meal;
}

function LockButton({ plan, meal: { name, slotId, locked } }: MealEditingProps) {
  const dispatch = useApiDispatch();
  // Shown at once, while the server is still being asked.
  const [wish, setWish] = useState<{ locked: boolean }>();
  const isLocked = wish?.locked ?? locked;

  function toggle() {
    const mine = { locked: !isLocked };
    setWish(mine);
    void changePlan(dispatch, plan, { action: 'edits', edit: { type: 'lock', slotId, ...mine } })
      .catch(reportUnchanged)
      .finally(() => setWish((latest) => (latest === mine ? undefined : latest)));
  }

  return (
    <Button
      size="icon-sm"
      variant={isLocked ? 'primary' : 'ghost'}
      aria-label={`Lock ${name}`}
      aria-pressed={isLocked}
      title={
        isLocked
          ? 'Locked: stays when you replan the rest'
          : 'Lock, to keep it when you replan the rest'
      }
      onClick={toggle}
    >
      {isLocked ? <Lock aria-hidden /> : <LockOpen aria-hidden />}
    </Button>
  );
}

export function MealEditing({ plan, meal }: MealEditingProps) {
  return (
    <div className="flex items-center gap-1 print:hidden">
      <SwapButton plan={plan} slotId={meal.slotId} variant="ghost" aria-label={`Swap ${meal.name}`}>
        <ArrowLeftRight aria-hidden /> Swap
      </SwapButton>
      <LockButton plan={plan} meal={meal} />
      <MenuButton label={`More for ${meal.name}`} load={loadMenu} menuProps={{ plan, meal }} />
    </div>
  );
}
