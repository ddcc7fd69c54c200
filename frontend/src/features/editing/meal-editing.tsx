import type { Meal, Plan } from '@larder/contracts';
import { ArrowLeftRight, Ellipsis, Lock, LockOpen } from 'lucide-react';
import { lazy, useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { useApiDispatch } from '../../lib/api.ts';
import { changePlan, reportUnchanged } from './change-plan.ts';
import { SwapButton } from './swap-button.tsx';

const MealMenu = lazy(() => import('./meal-menu.tsx'));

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

export default function MealEditing({ plan, meal }: MealEditingProps) {
  // A month has a hundred of these, so a menu is built only once it is asked for.
  const [hasMenu, setHasMenu] = useState(false);
  const menuButton = (
    <Button
      size="icon-sm"
      variant="ghost"
      aria-label={`More for ${meal.name}`}
      aria-haspopup="menu"
      onClick={() => setHasMenu(true)}
    >
      <Ellipsis aria-hidden />
    </Button>
  );

  return (
    <div className="flex items-center gap-1 print:hidden">
      <SwapButton plan={plan} slotId={meal.slotId} variant="ghost" aria-label={`Swap ${meal.name}`}>
        <ArrowLeftRight aria-hidden /> Swap
      </SwapButton>
      <LockButton plan={plan} meal={meal} />
      {hasMenu ? (
        <OnDemand fallback={menuButton}>
          <MealMenu plan={plan} meal={meal} trigger={menuButton} />
        </OnDemand>
      ) : (
        menuButton
      )}
    </div>
  );
}
