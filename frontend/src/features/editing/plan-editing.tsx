import type { Plan } from '@larder/contracts';
import { Shuffle, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { useApiDispatch } from '../../lib/api.ts';
import { mealsOf } from '../../lib/plan.ts';
import { changePlan, reportUnchanged } from './change-plan.ts';

type Action = 'undo' | 'regenerate';

export function PlanEditing({ plan }: { plan: Plan }) {
  const dispatch = useApiDispatch();
  const [running, setRunning] = useState<Action>();
  const hasUnlocked = plan.days.flatMap(mealsOf).some(({ locked }) => !locked);

  // aria-disabled, since a disabled button would drop the keyboard's focus after every press.
  const buttonFor = (action: Action, isPossible: boolean) => {
    const isDisabled = !isPossible || running !== undefined;
    return {
      size: 'sm',
      variant: 'outline',
      className: 'aria-disabled:cursor-not-allowed aria-disabled:opacity-55',
      'aria-disabled': isDisabled,
      onClick() {
        if (isDisabled) return;
        setRunning(action);
        void changePlan(dispatch, plan, { action })
          .catch(reportUnchanged)
          .finally(() => setRunning(undefined));
      },
    } as const;
  };

  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      <Button
        {...buttonFor('regenerate', hasUnlocked)}
        title="Plan every meal again, except those that you have locked"
      >
        <Shuffle aria-hidden className={running === 'regenerate' ? 'animate-pulse' : undefined} />
        {running === 'regenerate' ? 'Replanning…' : 'Replan Unlocked'}
      </Button>
      <Button
        {...buttonFor('undo', plan.lastEdit !== null)}
        title={plan.lastEdit ?? 'Nothing to undo'}
      >
        <Undo2 aria-hidden /> Undo
      </Button>
    </div>
  );
}
