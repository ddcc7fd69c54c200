import type { Meal, PlanContent } from '@larder/contracts';
import { findRecipeConflicts, SALT_ID } from '@larder/food';
import { assemblePlan } from '../assemble/assemble-plan.ts';
import type { PlanBasis } from '../basis.ts';
import type { Breach } from '../check/breach.ts';
import { conflictsOf, describeConflict, mealsOfDay, restrictionsOf } from '../restrictions.ts';
import { EditError } from './edit-error.ts';
import { requestToday, type Editing } from './editing.ts';
import { findPot, requireSlot } from './slots.ts';

interface Assembled {
  basis: PlanBasis;
  content: PlanContent;
  breaches: Breach[];
}

export function assemble(basis: PlanBasis): Assembled {
  const assembled = { basis, ...assemblePlan(basis) };
  const fault = assembled.breaches.find(({ severity }) => severity === 'fault');
  if (fault) throw new Error(`An edited plan failed its check: ${fault.code}`);
  return assembled;
}

export const mealsOf = ({ content }: Pick<Assembled, 'content'>) =>
  content.days.flatMap(mealsOfDay);

/** Why these meals may not be eaten under the plan's diets or any allergy, today's included. */
export function findForbiddenFood(
  editing: Editing,
  plan: Assembled,
  slotIds: readonly string[],
): string | undefined {
  const restrictions = restrictionsOf({ ...requestToday(editing), dislikes: [] });
  for (const meal of mealsOf(plan).filter(({ slotId }) => slotIds.includes(slotId))) {
    const recipe = findPot(plan.basis, requireSlot(plan.basis, meal.slotId))?.recipe;
    // The recipe has text that a leftover lunch does not show.
    const [conflict] = [
      ...conflictsOf(meal, restrictions),
      ...(recipe ? findRecipeConflicts(recipe, restrictions) : []),
    ];
    if (conflict) return describeConflict(meal, conflict);
  }
  return undefined;
}

export function refuseIfUnsafe(reason: string | undefined) {
  if (reason) throw new EditError('unsafe', reason);
}

/** A recipe keeps its id through substitutions, so the foods are part of what a dish is. */
const dishOf = ({ id, ingredients }: Meal) =>
  [id, ...ingredients.map((line) => line.ingredientId).filter((food) => food !== SALT_ID)].join();

/** The slots that hold a dish which they did not hold before. */
export function changedSlotIds(before: Pick<Assembled, 'content'>, after: Assembled): string[] {
  const held = new Map(mealsOf(before).map((meal) => [meal.slotId, dishOf(meal)]));
  return mealsOf(after)
    .filter((meal) => held.get(meal.slotId) !== dishOf(meal))
    .map(({ slotId }) => slotId);
}

/** What the plan already broke was accepted, and is not asked about again. */
function newBreaches(before: Assembled, after: Assembled): Breach[] {
  const keyOf = ({ code, message, slotIds }: Breach) => (slotIds.length > 0 ? message : code);
  const known = new Set(before.breaches.map(keyOf));
  const overage = ({ content }: Assembled) => content.metadata.overBudgetBy;
  return after.breaches.filter((breach) =>
    breach.code === 'budget' ? overage(after) > overage(before) : !known.has(keyOf(breach)),
  );
}

/**
 * Leaving a meal out shrinks the day's share of the limit, and so can put the other meals over it.
 * Only eating more carbohydrate than before breaks the diet.
 */
function addsCarbs(before: Assembled, after: Assembled, { slotIds }: Breach): boolean {
  const { day } = requireSlot(after.basis, slotIds[0] ?? '');
  const [was, is] = [before, after].map(({ content }) => content.days[day]?.totals);
  return !was || !is || is.carbs > was.carbs || is.carbs - is.fiber > was.carbs - was.fiber;
}

interface Review {
  plan: Assembled;
  /** Why the edit is refused. */
  unsafe: string | undefined;
  /** What the user has to confirm. */
  warnings: string[];
}

/** Puts an edited plan through the checker. `chosenIds` are the slots that the user filled. */
export function review(
  editing: Editing,
  before: Assembled,
  edited: PlanBasis,
  chosenIds: readonly string[] = [],
): Review {
  const plan = assemble(edited);
  const breaches = newBreaches(before, plan);
  const unsafe =
    findForbiddenFood(editing, plan, [...chosenIds, ...changedSlotIds(before, plan)]) ??
    breaches.find(
      (breach) =>
        breach.severity === 'unsafe' &&
        (breach.code !== 'carbs' || addsCarbs(before, plan, breach)),
    )?.message;
  return { plan, unsafe, warnings: [...new Set(breaches.map(({ message }) => message))] };
}
