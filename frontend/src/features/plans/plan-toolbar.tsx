import type { Plan } from '@larder/contracts';
import { Download, ListChecks, RefreshCw } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { downloadPlan } from './download-plan.ts';

const PlanOptions = lazy(() => import('./plan-options.tsx'));

interface PlanToolbarProps {
  plan: Plan;
  onRegenerate: () => void;
  onShowList: () => void;
}

/** Parts that load late come last in their row, so that nothing moves when they arrive. */
export function PlanToolbar({ plan, onRegenerate, onShowList }: PlanToolbarProps) {
  const { PlanFavorite, OrderButton, PlanEditing } = usePlanSlots();
  return (
    <div className="mt-5 flex flex-wrap items-center gap-2">
      <div className="flex min-h-9 flex-wrap items-center gap-2 @max-2xl:w-full">
        <Button size="sm" onClick={onShowList}>
          <ListChecks aria-hidden /> Shopping list
        </Button>
        <Suspense>
          <OrderButton plan={plan} />
        </Suspense>
      </div>
      <div className="flex flex-wrap items-center gap-2 @2xl:ml-auto">
        <Button variant="outline" size="sm" onClick={onRegenerate}>
          <RefreshCw aria-hidden /> Regenerate
        </Button>
        <Button
          variant="outline"
          size="icon-sm"
          aria-label="Download plan"
          title="Download as text"
          onClick={() => downloadPlan(plan, 'txt')}
        >
          <Download aria-hidden />
        </Button>
        <Suspense fallback={<span className="size-9" />}>
          <PlanFavorite planId={plan.id} />
        </Suspense>
        <Suspense fallback={<span className="size-9" />}>
          <PlanOptions plan={plan} />
        </Suspense>
      </div>
      <div className="flex w-full flex-wrap items-center gap-2 empty:hidden">
        <Suspense>
          <PlanEditing plan={plan} />
        </Suspense>
      </div>
    </div>
  );
}
