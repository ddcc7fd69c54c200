import type { PlanRequest } from '@larder/contracts';
import { loadCatalogue } from '@larder/food';
import { sittingsOf, type CookedMeal, type PlanBasis } from '../basis.ts';
import type { PlanInput } from '../generate/household.ts';
import { dateOf, daysOf, requestedSlots, slotIdOf } from '../schedule.ts';
import { EditError } from './edit-error.ts';
import { requestToday, type Editing } from './editing.ts';
import { assemble, findForbiddenFood, refuseIfUnsafe } from './review.ts';
import { askingFor, findPot } from './slots.ts';

type Supplies = Pick<PlanBasis, 'pantryGrams' | 'prices'>;

export const repricePlan = (basis: PlanBasis, supplies: Supplies) =>
  assemble({ ...basis, ...supplies });

/** The same meals in the same order, at today's prices. */
export function reusePlan(editing: Editing, startDate: string, supplies: Supplies) {
  const { basis } = editing;
  const slots = requestedSlots(basis.request, basis.startDate);
  // "Monday to Friday" would fall on other days of the plan when it starts on another weekday.
  const isShifted =
    requestedSlots(basis.request, startDate).map(slotIdOf).join() !== slots.map(slotIdOf).join();
  const plan = assemble({
    ...basis,
    ...supplies,
    request: { ...(isShifted ? askingFor(basis.request, slots) : basis.request), startDate },
    startDate,
    meals: basis.meals.map((meal) => ({ ...meal, locked: false })),
    ingredients: basis.ingredients.map((food) => loadCatalogue().get(food.id) ?? food),
  });
  const reason =
    findForbiddenFood(editing, plan, basis.meals.map(slotIdOf)) ??
    plan.breaches.find(({ code }) => code === 'shelf-life')?.message;
  refuseIfUnsafe(reason && `${reason} Swap that meal, then reuse the plan.`);
  return plan;
}

/**
 * What to solve so that each unlocked meal from `date` on is replaced, and each empty slot stays
 * empty. `date` is today on the household's calendar. A plan that is over is replanned whole.
 */
export function regenerationOf(
  editing: Editing,
  date: string,
): {
  request: PlanRequest;
  keep: Pick<PlanInput, 'locked' | 'skipped' | 'avoidIds'>;
} {
  const { request, meals, skipped, startDate } = editing.basis;
  const plan = assemble(editing.basis);
  const hasPassed = (day: number) => dateOf(startDate, day) < date;
  const isUnderWay = !daysOf(request).every(hasPassed);
  // One that a new allergy rules out still goes, since its leftovers may be today's lunch.
  const isEaten = (meal: CookedMeal) =>
    isUnderWay && hasPassed(meal.day) && !findForbiddenFood(editing, plan, [slotIdOf(meal)]);
  const locked = meals.filter((meal) => meal.locked || isEaten(meal));
  const unlocked = meals.filter((meal) => !locked.includes(meal));
  if (unlocked.length === 0) {
    throw new EditError('nothing_to_change', 'There is no unlocked meal left to plan again.');
  }
  const reason = findForbiddenFood(editing, plan, locked.map(slotIdOf));
  refuseIfUnsafe(reason && `${reason} Unlock it to have it replaced.`);
  return {
    request: {
      ...askingFor(requestToday(editing), meals.flatMap(sittingsOf)),
      startDate,
      seed: undefined,
    },
    keep: { locked, skipped, avoidIds: [...new Set(unlocked.map(({ recipe }) => recipe.id))] },
  };
}

/** The solved meals under the plan's own request. Kept meals keep the credit to their model. */
export function adoptRegenerated(editing: Editing, solved: PlanBasis) {
  const { request, authorship: earlier } = editing.basis;
  const stillWritten = earlier.writtenIds.filter((id) =>
    solved.meals.some(({ locked, recipe }) => locked && recipe.id === id),
  );
  const plan = assemble({
    ...solved,
    request,
    // The meals of past days were locked for the solver alone.
    meals: solved.meals.map((meal) => ({
      ...meal,
      locked: meal.locked && findPot(editing.basis, meal)?.locked === true,
    })),
    authorship: {
      ...solved.authorship,
      model: solved.authorship.model ?? earlier.model,
      writtenIds: [...stillWritten, ...solved.authorship.writtenIds],
    },
  });
  // An allergy may have been declared while the solver was at work.
  refuseIfUnsafe(findForbiddenFood(editing, plan, solved.meals.map(slotIdOf)));
  return plan;
}
