import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  dietsOf,
  findNearDuplicates,
  lintRecipe,
  loadCatalogue,
  parseRecipe,
  portionRecipe,
  RecipeError,
  type Problem,
  type Recipe,
} from '@larder/food';
import { z } from 'zod';

function readRecords(path: string): unknown[] {
  try {
    return z.array(z.unknown()).parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    console.error(`Skipped ${path}: ${String(error)}`);
    process.exitCode = 1;
    return [];
  }
}

const idOf = (record: unknown) => z.object({ id: z.string() }).safeParse(record).data?.id;

const { values, positionals: files } = parseArgs({
  options: { problems: { type: 'boolean' } },
  allowPositionals: true,
});
if (files.length === 0) {
  console.error('Usage: node tools/src/food/recipe-report.ts [--problems] FILE.json...');
  process.exit(2);
}
const catalogue = loadCatalogue();

function describe(recipe: Recipe): string {
  const scale = { people: recipe.servings, portion: 1 };
  const { perServing, produceGrams, usedCents } = portionRecipe(recipe, scale, catalogue);
  const { calories, protein, fiber, carbs, sodium } = perServing;
  const figures = {
    kcal: calories,
    protein,
    fiber,
    net: carbs - fiber,
    sodium,
    produce: produceGrams,
  };
  return [
    recipe.id,
    ...Object.entries(figures).map(([label, value]) => `${label} ${Math.round(value)}`),
    `$${(usedCents / 100).toFixed(2)}`,
    dietsOf(recipe, catalogue).join(','),
  ].join(' | ');
}

const recipes: Recipe[] = [];
let flagged = 0;

function report(heading: string, problems: Problem[]): void {
  if (problems.length > 0) flagged++;
  if (problems.length > 0 || !values.problems) console.log(heading);
  for (const { code, message } of problems) console.log(`  ! ${code}: ${message}`);
}

for (const record of files.flatMap(readRecords)) {
  try {
    const recipe = parseRecipe(record, catalogue);
    recipes.push(recipe);
    report(describe(recipe), lintRecipe(recipe, catalogue));
  } catch (error) {
    if (!(error instanceof RecipeError)) throw error;
    report(idOf(record) ?? 'a recipe with no id', error.problems);
  }
}
const duplicates = findNearDuplicates(recipes, catalogue);
for (const pair of duplicates) console.log(`! near-duplicates: ${pair.join(' and ')}`);
console.log(
  `${recipes.length} read, ${flagged} flagged, ${duplicates.length} near-duplicate pairs`,
);
if (flagged + duplicates.length > 0) process.exitCode = 1;
