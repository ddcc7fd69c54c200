import type { Meal, Plan } from '@larder/contracts';
import { slotLabel } from '../../lib/plan.ts';

export function leftoverNote(plan: Plan, { leftoverOf, leftoverFor }: Meal) {
  if (leftoverOf) return `Leftovers from ${slotLabel(plan, leftoverOf)}`;
  return leftoverFor ? `Cook once, eat twice: also ${slotLabel(plan, leftoverFor)}` : undefined;
}

export const amountsFor = ({ servings, leftoverFor }: Meal) =>
  leftoverFor ? `for ${servings}, with tomorrow's lunch` : `for ${servings}`;
