import type { PlanRequest } from '@larder/contracts';
import { dayCountOf } from '@larder/contracts/plan-options';
import { MEAL_TYPES } from '@larder/food';
import { sittingsOf, withMeals, type CookedMeal, type PlanBasis } from '../basis.ts';
import { mealKeyOf, requestedSlots, slotIdOf, type PlanSlot } from '../schedule.ts';
import { EditError } from './edit-error.ts';

export const isSameSlot = (a: PlanSlot, b: PlanSlot) => a.day === b.day && a.meal === b.meal;

export function requireSlot({ request }: PlanBasis, slotId: string): PlanSlot {
  const dayCount = dayCountOf(request.timeframe);
  const day = parseInt(slotId);
  const meal = MEAL_TYPES.find((type) => slotIdOf({ day, meal: type }) === slotId);
  if (meal && day >= 0 && day < dayCount) return { day, meal };
  throw new EditError('no_such_slot', `This plan's days are numbered 0 to ${dayCount - 1}.`);
}

/** What is eaten in a slot. For a leftover lunch, that is the dinner before it. */
export const findPot = ({ meals }: PlanBasis, slot: PlanSlot) =>
  meals.find((meal) => sittingsOf(meal).some((sitting) => isSameSlot(sitting, slot)));

export function requirePot(basis: PlanBasis, slot: PlanSlot): CookedMeal {
  const pot = findPot(basis, slot);
  if (pot) return pot;
  throw new EditError('nothing_to_change', `No ${slot.meal} is planned on that day.`);
}

/** Exchanges meals. A requested slot that is left empty counts as skipped. */
export function replaceMeals(
  basis: PlanBasis,
  removed: readonly (PlanSlot | undefined)[],
  added: readonly CookedMeal[],
): PlanBasis {
  const kept = basis.meals.filter(
    (meal) => !removed.some((slot) => slot && isSameSlot(slot, meal)),
  );
  const meals = [...kept, ...added];
  const filled = new Set(meals.flatMap(sittingsOf).map(slotIdOf));
  const skipped = requestedSlots(basis.request, basis.startDate)
    .map(slotIdOf)
    .filter((id) => !filled.has(id));
  return { ...withMeals(basis, meals), skipped };
}

/** The request, asking for exactly these slots whatever the weekdays are. */
export function askingFor(request: PlanRequest, slots: readonly PlanSlot[]): PlanRequest {
  const meals = { ...request.meals };
  const mealDays: NonNullable<PlanRequest['mealDays']> = {};
  for (const type of MEAL_TYPES) {
    const days = slots.filter(({ meal }) => meal === type).map(({ day }) => day);
    meals[mealKeyOf(type)] = days.length > 0;
    mealDays[mealKeyOf(type)] = days.sort((a, b) => a - b);
  }
  return { ...request, meals, mealDays };
}
