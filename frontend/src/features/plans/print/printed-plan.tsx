import type { Plan } from '@larder/contracts';
import { PrintSheet } from '../../../components/print-sheet.tsx';
import { usePlanSlots } from '../../../lib/plan-slots.ts';
import { datesAndPeople } from '../../../lib/plan.ts';
import { PrintedMenu } from './printed-menu.tsx';
import { PrintedRecipes } from './printed-recipes.tsx';

export type PrintLayout = 'menu' | 'recipes' | 'list';

interface PrintedPlanProps {
  plan: Plan;
  layout: PrintLayout;
  onDone: () => void;
}

export default function PrintedPlan({ plan, layout, onDone }: PrintedPlanProps) {
  const { PrintedList } = usePlanSlots();
  return (
    <PrintSheet onDone={onDone}>
      <h1 className="text-3xl">{plan.name}</h1>
      <p className="mt-1 mb-4 text-muted-foreground">{datesAndPeople(plan)}</p>
      {layout === 'menu' && <PrintedMenu plan={plan} />}
      {layout === 'recipes' && <PrintedRecipes plan={plan} />}
      {layout === 'list' && <PrintedList plan={plan} />}
    </PrintSheet>
  );
}
