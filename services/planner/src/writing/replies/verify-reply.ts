import { hash } from 'node:crypto';
import type { PlanRequest } from '@larder/contracts';
import {
  RecipeError,
  findNearDuplicates,
  findRecipeConflicts,
  lintRecipe,
  loadCatalogue,
  parseRecipe,
  portionRecipe,
  type Recipe,
} from '@larder/food';
import { restrictionsOf } from '@larder/planning';
import type { Brief } from '../briefs/brief.ts';
import { repairReply, toSlug } from './repair.ts';
import { replySchema } from './reply-schema.ts';
import { checkText, type Objection } from './text-rules.ts';

/** Within this factor of its brief, a recipe can be portioned or balanced by the other meals. */
const LEEWAY = 1.35;
const SERVINGS_RANGE = { min: 2, max: 8 };
const WRITTEN_ID = /^ai-(.*)-[0-9a-f]{8}$/;

interface VerifyTask {
  text: string;
  brief: Omit<Brief, 'prompt'>;
  request: PlanRequest;
  /** Recipes that the plan may already hold. */
  others: Recipe[];
  /** The ids or names of dishes that must not be written again. */
  taken: string[];
}

export type Verdict = { recipe: Recipe } | { objections: [Objection, ...Objection[]] };

const servingOf = (recipe: Recipe, salt = 1) =>
  portionRecipe(recipe, { people: recipe.servings, portion: 1, salt }, loadCatalogue()).perServing;

const nameInId = (name: string) => toSlug(toSlug(name).slice(0, 50)) || 'recipe';

/** Models misjudge how many a pot feeds, so that is counted from its calories. */
function withTrueServings(recipe: Recipe, calories: number): Recipe {
  const ratio = servingOf(recipe).calories / calories;
  if (ratio < LEEWAY && ratio > 1 / LEEWAY) return recipe;
  const { min, max } = SERVINGS_RANGE;
  return { ...recipe, servings: Math.min(max, Math.max(min, Math.round(recipe.servings * ratio))) };
}

function readRecipe({ text, brief }: VerifyTask): Recipe {
  // Some servers wrap the JSON in a code fence, or put the model's thinking first.
  const answer = text.split('</think>').at(-1) ?? '';
  const json: unknown = JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  const reply = replySchema.safeParse(json);
  if (!reply.success) {
    throw new RecipeError(
      reply.error.issues.map(({ path, message }) => ({
        code: 'invalid-shape',
        message: `${path.join('.')}: ${message}.`,
      })),
    );
  }
  const record = repairReply(reply.data, brief.meal);
  const id = `ai-${nameInId(record.name)}-${hash('sha256', JSON.stringify(record)).slice(0, 8)}`;
  const recipe = parseRecipe({ ...record, id }, loadCatalogue(), 'ai');
  return withTrueServings(recipe, brief.targets.calories);
}

/** The objection names the food and not the rule, since it is sent to the model. */
const checkFoods = (recipe: Recipe, { request }: VerifyTask) =>
  findRecipeConflicts(recipe, restrictionsOf(request)).map(({ food }): Objection => ({
    code: 'forbidden-food',
    message: `Neither use nor mention "${food}".`,
  }));

function checkFit(recipe: Recipe, { request, brief: { targets } }: VerifyTask): Objection[] {
  const objections: Objection[] = [];
  if (recipe.minutes > (request.maxMinutes ?? Infinity)) {
    objections.push({
      code: 'too-slow',
      message: `It takes ${recipe.minutes} minutes, and the limit is ${request.maxMinutes}.`,
    });
  }
  const { calories, sodium, carbs, fiber } = servingOf(recipe, 0);
  const checkLimit = (perServing: number, limit: number, unit: string) => {
    const amount = Math.round((perServing * targets.calories) / calories);
    if (!(amount > limit * LEEWAY)) return;
    objections.push({
      code: 'off-brief',
      message: `A serving has ${amount} ${unit}, and the limit is ${limit}.`,
    });
  };
  if (targets.sodiumIsLimit) checkLimit(sodium, targets.sodiumMg, 'mg of sodium before any salt');
  if (targets.carbs) {
    checkLimit(carbs - (targets.carbs.net ? fiber : 0), targets.carbs.grams, 'g of carbs');
  }
  return objections;
}

function checkNovelty(recipe: Recipe, { others, taken }: VerifyTask): Objection[] {
  const isRefused = taken.some(
    (dish) => nameInId(WRITTEN_ID.exec(dish)?.[1] ?? dish) === nameInId(recipe.name),
  );
  const isRepeat = findNearDuplicates([recipe, ...others], loadCatalogue()).some(
    ([id]) => id === recipe.id,
  );
  if (!isRefused && !isRepeat) return [];
  return [{ code: 'duplicate', message: 'This dish is taken. Write a clearly different one.' }];
}

const CHECKS = [
  checkText,
  checkFoods,
  (recipe: Recipe) => lintRecipe(recipe, loadCatalogue()),
  checkFit,
  checkNovelty,
];

/** Reads a model's reply as a recipe that this household may be given, or says all that is wrong. */
export function verifyReply(task: VerifyTask): Verdict {
  let recipe: Recipe;
  try {
    recipe = readRecipe(task);
  } catch (error) {
    if (error instanceof SyntaxError) {
      return { objections: [{ code: 'invalid-json', message: 'The reply is not valid JSON.' }] };
    }
    const [first, ...rest] = error instanceof RecipeError ? error.problems : [];
    if (!first) throw error;
    return { objections: [first, ...rest] };
  }
  const [first, ...rest] = CHECKS.flatMap((check): Objection[] => check(recipe, task));
  return first ? { objections: [first, ...rest] } : { recipe };
}
