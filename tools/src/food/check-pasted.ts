import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadCatalogue, measureFoods, readIngredientLine } from '@larder/food';
import { z } from 'zod';
import { percent } from '../bench/plans/measure.ts';

const TARGETS = { matchedShare: 0.9, calories: 0.1, sodium: 0.2 };

const yardstickSchema = z.array(
  z.object({
    name: z.string(),
    servings: z.number().positive(),
    ingredients: z.array(z.string()),
    published_per_serving: z.object({ kcal: z.number(), sodium_mg: z.number() }),
  }),
);

function readYardstick(path: string) {
  try {
    return yardstickSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    console.error(`Cannot read ${path}: ${cause}`);
    process.exit(2);
  }
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

const relativeError = (value: number, published: number) =>
  Math.abs(value - published) / Math.max(published, 1);

const { values, positionals } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
const [path] = positionals;
if (!path) {
  console.error('Usage: node tools/src/food/check-pasted.ts [--misses] FILE.json');
  process.exit(2);
}

const catalogue = loadCatalogue();
const recipes = readYardstick(path);
const calorieErrors: number[] = [];
const sodiumErrors: number[] = [];
let withAmount = 0;
let matched = 0;

for (const { ingredients, servings, published_per_serving: published } of recipes) {
  // Judged from the text, so that an amount which the reader overlooks counts as a miss.
  const lines = ingredients
    .filter((text) => /^\s*[\d¼-¾⅐-⅞]/.test(text))
    .map((text) => readIngredientLine(text, catalogue));
  const misses = lines.filter(({ status }) => status !== 'matched');
  withAmount += lines.length;
  matched += lines.length - misses.length;
  for (const { status, text, ingredientId } of values.misses ? misses : []) {
    console.log(`${status}: ${text} (${ingredientId ?? 'no candidate'})`);
  }
  if (misses.some(({ optional }) => !optional)) continue;

  // The published figures leave optional ingredients out.
  const foods = lines.flatMap(({ ingredientId, grams, optional }) =>
    ingredientId && grams && !optional ? { ingredientId, grams: grams / servings } : [],
  );
  const { calories, sodium } = measureFoods(foods, catalogue).nutrition;
  calorieErrors.push(relativeError(calories, published.kcal));
  sodiumErrors.push(relativeError(sodium, published.sodium_mg));
}

const matchedShare = matched / withAmount;
const calories = median(calorieErrors);
const sodium = median(sodiumErrors);
console.log(`Lines with an amount matched unaided: ${matched} of ${withAmount}, ${percent(matchedShare)} (target ${percent(TARGETS.matchedShare)})
Recipes fully matched: ${calorieErrors.length} of ${recipes.length}
Median calorie error: ${percent(calories)} (target ${percent(TARGETS.calories)})
Median sodium error: ${percent(sodium)} (target ${percent(TARGETS.sodium)})`);
const isMet =
  matchedShare >= TARGETS.matchedShare && calories <= TARGETS.calories && sodium <= TARGETS.sodium;
process.exitCode = isMet ? 0 : 1;
