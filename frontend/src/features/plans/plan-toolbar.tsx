import type { Plan } from '@larder/contracts';
import { Download, ListChecks, RefreshCw } from 'lucide-react';
import { MenuButton } from '../../components/menu-button.tsx';
import { Button } from '../../components/ui/button.tsx';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { downloadPlan } from './download-plan.ts';

const loadOptions = () => import('./plan-options.tsx');

interface PlanToolbarProps {
  plan: Plan;
  onRegenerate: () => void;
  onShowList: () => void;
}

export function PlanToolbar({ plan, onRegenerate, onShowList }: PlanToolbarProps) {
  const { PlanFavorite, OrderButton } = usePlanSlots();
  return (
    <div className="mt-4 flex flex-wrap items-center justify-between gap-x-2 gap-y-3 @xl:mt-5">
      <div className="flex flex-wrap gap-2 @max-2xl:w-full @max-2xl:*:grow">
        <Button variant="secondary" className="min-h-11.5 px-3 @sm:px-5" onClick={onShowList}>
          <ListChecks aria-hidden /> View list
        </Button>
        <OrderButton plan={plan} />
      </div>
      <div className="flex flex-wrap items-center gap-2 @max-2xl:w-full">
        <Button variant="outline" size="sm" className="mr-auto" onClick={onRegenerate}>
          <RefreshCw aria-hidden /> Regenerate
        </Button>
        <PlanFavorite planId={plan.id} />
        <Button
          variant="ghost"
          size="icon-sm"
          aria-label="Download plan"
          title="Download as text"
          onClick={() => downloadPlan(plan, 'txt')}
        >
          <Download aria-hidden />
        </Button>
        <MenuButton label={`Options for ${plan.name}`} load={loadOptions} menuProps={{ plan }} />
      </div>
    </div>
  );
}
