import type { Plan, WayOut } from '@larder/contracts';
import { lazy, memo, useState } from 'react';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { DayTabs } from './day-tabs.tsx';
import { PlanExclusions } from './plan-exclusions.tsx';
import { PlanHeader } from './plan-header.tsx';
import { PlanInsights } from './plan-insights.tsx';
import { PlanNotices } from './plan-notices.tsx';
import { PlanToolbar } from './plan-toolbar.tsx';
import { ShoppingTabs } from './shopping-tabs.tsx';

const GroceryDialog = lazy(() => import('./grocery-dialog.tsx'));

export interface PlanViewProps {
  plan: Plan;
  /** Makes a new plan from this one's request, with a change if one is given. */
  onRegenerate: (plan: Plan, change?: WayOut['change']) => void;
}

/** Memoised, so that typing in the form beside it redraws none of it. */
export const PlanView = memo(function PlanView({ plan, onRegenerate }: PlanViewProps) {
  const [isListOpen, setIsListOpen] = useState(false);
  return (
    <article aria-label={plan.name} className="@container space-y-4">
      <PlanNotices plan={plan} onWayOut={(change) => onRegenerate(plan, change)} />
      <header className="card max-sm:p-4">
        <PlanHeader plan={plan} />
        <PlanToolbar
          plan={plan}
          onRegenerate={() => onRegenerate(plan)}
          onShowList={() => setIsListOpen(true)}
        />
      </header>
      <DayTabs plan={plan} />
      <PlanExclusions plan={plan} />
      <PlanInsights plan={plan} />
      <ShoppingTabs plan={plan} isListElsewhere={isListOpen} />
      {isListOpen && (
        <OnDemand>
          <GroceryDialog plan={plan} onClose={() => setIsListOpen(false)} />
        </OnDemand>
      )}
    </article>
  );
});
