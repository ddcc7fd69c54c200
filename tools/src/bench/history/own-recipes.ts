import { CATALOG_LIMITS } from '@larder/contracts';
import { loadCatalogue, loadLibrary, renderRecipe } from '@larder/food';
import { bodyOf, makePlan, newSubscriber, type Stack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, medianTimesMs } from '../timing.ts';

/** Own recipes travel with every generation, so this is the cost of having the most allowed. */
export async function measureOwnRecipes(stack: Stack): Promise<Figure> {
  const { api: none } = await newSubscriber(stack);
  const { api: full } = await newSubscriber(stack);
  for (const recipe of loadLibrary().slice(0, CATALOG_LIMITS.ownRecipes)) {
    const scale = { people: recipe.servings, portion: 1 };
    const { ingredients, instructions } = renderRecipe(recipe, scale, loadCatalogue());
    const draft = {
      ...recipe,
      name: `Our ${recipe.name}`,
      lines: ingredients,
      steps: instructions,
    };
    await bodyOf(full.post('/api/own-recipes', draft));
  }
  const ms = await medianTimesMs(
    { none: (seed) => makePlan(none, { seed }), full: (seed) => makePlan(full, { seed }) },
    { rounds: 9, warmUps: 2 },
  );
  return {
    name: `Generating a week with ${CATALOG_LIMITS.ownRecipes} own recipes`,
    measured: `${formatMs(ms.full)} (${(ms.full / ms.none).toFixed(2)} times)`,
    baseline: `${formatMs(ms.none)} with none`,
  };
}
