import type { Recipe } from '@larder/food';
import type { PlanBasis } from '../basis.ts';
import type { PlanSlot } from '../schedule.ts';
import { EditError } from './edit-error.ts';
import { Opening } from './opening.ts';
import { findPot, isSameSlot, replaceMeals, requirePot } from './slots.ts';

function refit(basis: PlanBasis, slot: PlanSlot): PlanBasis {
  const pot = findPot(basis, slot);
  return pot ? replaceMeals(basis, [pot], [new Opening(basis, pot).refit(pot)]) : basis;
}

/** Turns a dinner and its leftover lunch into two meals of the same dish, each cooked on its day. */
function cookSeparately(basis: PlanBasis, slot: PlanSlot): PlanBasis {
  const pot = findPot(basis, slot);
  if (!pot?.leftoverShare) return basis;
  const part = (share: number) => ({ ...pot, batch: pot.batch * share, leftoverShare: 0 });
  const dinner = part(1 - pot.leftoverShare);
  const lunch = { ...part(pot.leftoverShare), day: pot.day + 1, meal: 'lunch' as const };
  // Smaller pots round to other kitchen measures, which can carry a day past a limit.
  return [dinner, lunch].reduce(refit, replaceMeals(basis, [pot], [dinner, lunch]));
}

const isDoubleDinner = (basis: PlanBasis, slot: PlanSlot) =>
  slot.meal === 'dinner' && Boolean(findPot(basis, slot)?.leftoverShare);

/** The plan as it must be before the slot takes a dish that does or does not keep until lunch. */
export const makeWay = (basis: PlanBasis, slot: PlanSlot, keeps: boolean) =>
  keeps && isDoubleDinner(basis, slot) ? basis : cookSeparately(basis, slot);

export function swap(basis: PlanBasis, slot: PlanSlot, recipe: Recipe): PlanBasis {
  const ready = makeWay(basis, slot, recipe.keeps);
  return replaceMeals(ready, [slot], [new Opening(ready, slot).fill(recipe)]);
}

export function skip(basis: PlanBasis, slot: PlanSlot): PlanBasis {
  requirePot(basis, slot);
  return replaceMeals(cookSeparately(basis, slot), [slot], []);
}

export function move(basis: PlanBasis, from: PlanSlot, to: PlanSlot): PlanBasis {
  if (isSameSlot(from, to)) throw new EditError('nothing_to_change', 'The meal is already there.');
  const slots = [from, to];
  // Two dinners that are both cooked double take their leftovers with them.
  const ready = slots.every((slot) => isDoubleDinner(basis, slot))
    ? basis
    : slots.reduce(cookSeparately, basis);
  const displaced = findPot(ready, to);
  const moved = [
    { ...requirePot(ready, from), ...to },
    ...(displaced ? [{ ...displaced, ...from }] : []),
  ];
  return slots.reduce(refit, replaceMeals(ready, slots, moved));
}

/** A dinner and its leftover lunch are one pot, so they are locked together. */
export function lock(basis: PlanBasis, slot: PlanSlot, locked: boolean): PlanBasis {
  const pot = requirePot(basis, slot);
  return { ...basis, meals: basis.meals.map((meal) => (meal === pot ? { ...pot, locked } : meal)) };
}
