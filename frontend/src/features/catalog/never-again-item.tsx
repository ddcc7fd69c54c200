import type { Meal, Plan } from '@larder/contracts';
import { Ban, Undo2 } from 'lucide-react';
import { DropdownMenuItem } from '../../components/ui/dropdown-menu.tsx';
import { useRecipeMarks } from './use-marks.ts';

export default function NeverAgainItem({ plan, meal }: { plan: Plan; meal: Meal }) {
  const { neverAgain, toggleNeverAgain } = useRecipeMarks({ ...meal, planId: plan.id });
  return (
    <DropdownMenuItem onSelect={toggleNeverAgain}>
      {neverAgain ? <Undo2 aria-hidden /> : <Ban aria-hidden />}
      {neverAgain ? 'Allow again' : 'Never again'}
    </DropdownMenuItem>
  );
}
