import type { Meal, Plan } from '@larder/contracts';
import { RecipeBody } from '../../../components/recipe-body.tsx';
import { mealsOf, slotLabel } from '../../../lib/plan.ts';
import { amountsFor } from '../leftovers.ts';

/** A recipe that comes back with the very same amounts is printed once. */
function cookedRecipes({ days }: Plan) {
  const recipes = new Map<string, { meal: Meal; slotIds: string[] }>();
  for (const meal of days.flatMap(mealsOf).filter(({ leftoverOf }) => !leftoverOf)) {
    const key = JSON.stringify([meal.id, meal.ingredients, meal.instructions]);
    recipes.set(key, { meal, slotIds: [...(recipes.get(key)?.slotIds ?? []), meal.slotId] });
  }
  return [...recipes.values()];
}

export function PrintedRecipes({ plan }: { plan: Plan }) {
  return cookedRecipes(plan).map(({ meal, slotIds }) => (
    <section key={meal.slotId} className="break-inside-avoid border-t border-input py-5">
      <p className="eyebrow">
        {slotIds.map((slotId) => slotLabel(plan, slotId)).join(', ')} · {meal.timeInMinutes} min
      </p>
      <h2 className="mt-1 text-xl">{meal.name}</h2>
      {plan.allergyConflicts
        .filter(({ slotId }) => slotId === meal.slotId)
        .map(({ message }) => (
          <p key={message} className="font-bold">
            Allergy conflict: {message}
          </p>
        ))}
      <RecipeBody className="mt-3" recipe={meal} amountsFor={amountsFor(meal)} />
    </section>
  ));
}
