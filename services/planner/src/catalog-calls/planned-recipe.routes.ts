import { routes } from '@larder/contracts';
import { sittingsOf, slotIdOf, type CookedMeal } from '@larder/planning';
import { handle } from '@larder/service-kit';
import type { Knex } from 'knex';
import { noSuchPlan } from '../plans/plan.service.ts';
import { livePlans } from '../plans/plan.store.ts';

/** How far back a recipe is looked for when the caller names no plan. */
const RECENT_PLANS = 30;

/** The latest of the plans in question, with one that mentions the recipe put first. */
async function findLikeliestPlan(db: Knex, userId: number, recipeId: string, planId?: number) {
  const recent = livePlans(db, userId)
    .where(planId ? { id: planId } : {})
    .orderBy('id', 'desc')
    .limit(RECENT_PLANS)
    .select('id', 'request', 'basis');
  const { rows } = await db.raw<{ rows: { people: number; meals: CookedMeal[] }[] }>(
    `select request->'peopleCount' as people, basis->'meals' as meals
     from (select * from ? as recent order by strpos(basis::text, ?) > 0 desc, id desc limit 1) plan`,
    [recent, `"id":${JSON.stringify(recipeId)}`],
  );
  return rows[0];
}

export const plannedRecipeHandlers = (db: Knex) => [
  handle(routes.findPlannedRecipe, async ({ caller, body: { recipeId, planId, slotId } }) => {
    const plan = await findLikeliestPlan(db, caller.userId, recipeId, planId);
    if (!plan && planId) throw noSuchPlan();
    const meals = plan?.meals.filter(({ recipe }) => recipe.id === recipeId) ?? [];
    const meal = meals.find((each) => sittingsOf(each).some((at) => slotIdOf(at) === slotId));
    const cooked = meal ?? meals[0];
    if (!plan || !cooked) return null;
    const { recipe, batch, salt, leftoverShare } = cooked;
    return { recipe, portion: { people: plan.people, batch: batch * (1 - leftoverShare), salt } };
  }),
];
