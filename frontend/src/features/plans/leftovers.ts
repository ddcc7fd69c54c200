import type { Meal, Plan } from '@larder/contracts';
import { findSlot } from '../../lib/plan.ts';

export function leftoverNote(plan: Plan, { leftoverOf, leftoverFor }: Meal) {
  const weekday = (slotId: string) => findSlot(plan, slotId)?.day.day ?? '';
  if (leftoverOf) return `Leftovers from ${weekday(leftoverOf)}’s dinner`;
  return leftoverFor ? `Cook once, eat twice: also ${weekday(leftoverFor)}’s lunch` : undefined;
}

export const amountsFor = ({ servings, leftoverFor }: Meal) =>
  leftoverFor ? `for ${servings}, with tomorrow's lunch` : `for ${servings}`;
