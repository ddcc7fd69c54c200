import type { PlanRequest } from '@larder/contracts';
import { loadCatalogue } from '@larder/food';
import { sittingsOf, type PlanBasis } from '../basis.ts';
import type { PlanInput } from '../generate/household.ts';
import { requestedSlots, slotIdOf } from '../schedule.ts';
import { EditError } from './edit-error.ts';
import { requestToday, type Editing } from './editing.ts';
import { assemble, findForbiddenFood, refuseIfUnsafe } from './review.ts';
import { askingFor } from './slots.ts';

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

/** What to solve so that each unlocked meal is replaced and each empty slot stays empty. */
export function regenerationOf(editing: Editing): {
  request: PlanRequest;
  keep: Pick<PlanInput, 'locked' | 'skipped' | 'avoidIds'>;
} {
  const { meals, skipped, startDate } = editing.basis;
  const locked = meals.filter((meal) => meal.locked);
  const unlocked = meals.filter((meal) => !meal.locked);
  if (unlocked.length === 0) {
    throw new EditError('nothing_to_change', 'There is no unlocked meal to plan again.');
  }
  const reason = findForbiddenFood(editing, assemble(editing.basis), locked.map(slotIdOf));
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

/** The solved meals under the plan's own request. Locked meals keep the credit to their model. */
export function adoptRegenerated(editing: Editing, solved: PlanBasis) {
  const { request, authorship: earlier, meals } = editing.basis;
  const stillWritten = earlier.writtenIds.filter((id) =>
    meals.some(({ locked, recipe }) => locked && recipe.id === id),
  );
  const plan = assemble({
    ...solved,
    request,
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
