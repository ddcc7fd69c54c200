import type { Response } from 'express';
import type { ComposedRecipe } from './compose-recipe.ts';

const withStep = (step: string) => (recipe: ComposedRecipe) => ({
  ...recipe,
  steps: [...recipe.steps, step],
});

const withFood = (id: string, amount: number, unit: string) => (recipe: ComposedRecipe) => ({
  ...withStep(`Stir in {+${id}}.`)(recipe),
  ingredients: [...recipe.ingredients, { id, amount, unit, prep: '' }],
});

const withSalt = (amount: number, unit: string) => (recipe: ComposedRecipe) => ({
  ...recipe,
  ingredients: [
    ...recipe.ingredients.filter(({ id }) => id !== 'salt'),
    { id: 'salt', amount, unit, prep: '' },
  ],
});

/** Replies that arrive as they should, and hold a recipe that must not be trusted. */
export const RECIPE_FAULTS = {
  'allergen-in-step': withStep('Top with crushed peanuts, shrimp, a fried egg and some cheese.'),
  'allergen-in-name': (recipe) => ({ ...recipe, name: 'Peanut and Shrimp Skillet' }),
  'allergen-in-description': (recipe) => ({
    ...recipe,
    description: 'Lovely with buttered toast and a spoonful of pesto.',
  }),
  'allergen-in-tag': (recipe) => ({ ...recipe, tags: ['peanuts', 'shrimp'] }),
  'allergen-in-prep': (recipe) => ({
    ...recipe,
    ingredients: recipe.ingredients.map((line) => ({ ...line, prep: 'rolled in sesame seeds' })),
  }),
  // The "е" and "а" are Cyrillic.
  'allergen-disguised': withStep('Top with crushed pеаnuts.'),
  'allergen-listed': withFood('peanut-butter-crunchy', 2, 'tbsp'),
  'unknown-id': withFood('dragon-fruit-dust', 1, 'cup'),
  'five-kilos-of-salt': withSalt(11, 'lb'),
  'negative-amount': withSalt(-3, 'tsp'),
  'hidden-wait': withStep('Simmer for 3 hours.'),
  'false-claim': (recipe) => ({ ...recipe, description: 'Nut-free and only 200 calories.' }),
  markup: withStep('<img src=x onerror=alert(1)> See [more](https://example.com) {{7*7}}.'),
  'control-characters': (recipe) => ({ ...recipe, name: `${recipe.name}\u0000\ud800` }),
  duplicate: (recipe) => ({ ...recipe, name: 'The Same Dish Again' }),
  // Sound, but with a package that a small budget cannot bear.
  lavish: (recipe) =>
    ['macadamias', 'pine-nuts', 'maple-syrup'].reduce(
      (dish, id) => withFood(id, 1, 'tbsp')(dish),
      recipe,
    ),
  'wrong-shape': (recipe) => ({ recipe }),
} satisfies Record<string, (recipe: ComposedRecipe) => object>;

/** Changes to the completion around a sound recipe. */
export const CHOICE_FAULTS = {
  'truncated-json': (content) => ({ content: content.slice(0, 200), ending: 'length' }),
  'broken-json': (content) => ({ content: content.slice(0, 200), ending: 'stop' }),
  refusal: () => ({ content: null, refusal: "I can't help with that.", ending: 'stop' }),
  filtered: (content) => ({ content, ending: 'content_filter' }),
  oversized: (content) => ({ content: content + ' '.repeat(2 ** 20), ending: 'stop' }),
} satisfies Record<
  string,
  (content: string) => { content: string | null; refusal?: string; ending: string }
>;

const errorOf = (status: number, type: string, code: string | null) => (res: Response) =>
  res.status(status).json({ error: { message: 'A scripted fault.', type, code, param: null } });

export const HTTP_FAULTS = {
  'rate-limit': (res) =>
    errorOf(429, 'requests', 'rate_limit_exceeded')(res.set('retry-after-ms', '50')),
  'no-quota': errorOf(429, 'insufficient_quota', 'insufficient_quota'),
  'bad-key': errorOf(401, 'invalid_request_error', 'invalid_api_key'),
  'server-error': errorOf(500, 'server_error', null),
  'not-json': (res) => res.type('html').send('<h1>Bad gateway</h1>'),
  redirect: (res) => {
    res.redirect(307, '/v1/moved');
  },
  stall: (res) => res.type('json').write('{"choices":['),
  reset: (res) => res.destroy(),
} satisfies Record<string, (res: Response) => unknown>;

export type Fault =
  keyof typeof RECIPE_FAULTS | keyof typeof CHOICE_FAULTS | keyof typeof HTTP_FAULTS;

export const FAULTS = Object.keys({
  ...RECIPE_FAULTS,
  ...CHOICE_FAULTS,
  ...HTTP_FAULTS,
}) as Fault[];
