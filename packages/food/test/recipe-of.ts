import { loadCatalogue, parseRecipe } from '../src/index.ts';

/** A recipe for four whose one step uses every line, unless `fields` says otherwise. */
export function recipeOf(ingredients: string[], fields: object = {}) {
  const keys = ingredients.map((line) => /(?:tsp|tbsp|cup|oz|lb|g|piece) ([^,]+)/.exec(line)![1]);
  const record = {
    id: 'supper',
    name: 'Plain Supper',
    description: 'Quick to make on any night.',
    meals: ['dinner'],
    cuisine: 'American',
    servings: 4,
    minutes: 30,
    keeps: true,
    ingredients,
    steps: [`Cook ${keys.map((key) => `{+${key}}`).join(' and ')}.`],
    ...fields,
  };
  return parseRecipe(record, loadCatalogue());
}
