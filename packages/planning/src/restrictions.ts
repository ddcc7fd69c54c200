import type { Meal, PlanContent, PlanDay, PlanRequest, TagReading } from '@larder/contracts';
import {
  findMealConflicts,
  loadCatalogue,
  resolveRestrictions,
  type Conflict,
  type Restrictions,
  type TagReading as FoodTagReading,
} from '@larder/food';

type FoodRules = Partial<
  Pick<PlanRequest, 'dietaryRestrictions' | 'allergies' | 'dislikes' | 'keepUnchecked'>
>;

export function restrictionsOf(rules: FoodRules): Restrictions {
  const { dietaryRestrictions = [], allergies = [], dislikes = [], keepUnchecked = [] } = rules;
  return resolveRestrictions(
    { diets: dietaryRestrictions, allergies, dislikes, keptTags: keepUnchecked },
    loadCatalogue(),
  );
}

export function toTagReading({ tag, status, meanings, suggestions }: FoodTagReading): TagReading {
  return { tag, status, meaning: meanings.join('; '), suggestions };
}

export const mealsOfDay = ({ breakfast, lunch, dinner, snacks }: PlanDay): Meal[] =>
  [breakfast, lunch, dinner, ...snacks].filter((meal) => meal !== null);

/** What follows the food on a line, such as `written as “walnut oil”`. No food's name has a comma. */
const preparationsOf = ({ ingredients }: Meal) =>
  ingredients.flatMap(({ text }) => text.split(', ').slice(1));

export function conflictsOf(meal: Meal, restrictions: Restrictions): Conflict[] {
  const { name, description, tags, instructions } = meal;
  return findMealConflicts(
    {
      ingredientIds: meal.ingredients.map(({ ingredientId }) => ingredientId),
      texts: [name, description, ...tags, ...preparationsOf(meal), ...instructions],
    },
    restrictions,
  );
}

const DIET_NAMES: Record<string, string> = {
  glutenFree: 'gluten-free',
  dairyFree: 'dairy-free',
  lowCarb: 'low-carb',
};

export const dietName = (diet: string) => DIET_NAMES[diet] ?? diet;

export function describeConflict(meal: Meal, { kind, rule, food, ingredientId }: Conflict): string {
  const subject = `${meal.name} ${ingredientId ? 'contains' : 'mentions'} ${food}`;
  if (kind === 'diet') return `${subject}, which is not ${dietName(rule)}.`;
  return `${subject}, which conflicts with your ${kind} "${rule}".`;
}

/** The meals of a stored plan that conflict with the household's allergies as they are today. */
export function findAllergyConflicts(
  { days }: Pick<PlanContent, 'days'>,
  { allergies, keepUnchecked = [] }: Pick<FoodRules, 'keepUnchecked'> & { allergies: string[] },
): { slotId: string; message: string }[] {
  if (allergies.length === 0) return [];
  const restrictions = restrictionsOf({ allergies, keepUnchecked });
  const meals = days.flatMap(mealsOfDay);
  return meals.flatMap((meal) => {
    // A leftover lunch does not repeat its dinner's steps.
    const cooked = meals.find(({ slotId }) => slotId === meal.leftoverOf) ?? meal;
    const [conflict] = conflictsOf(cooked, restrictions);
    return conflict ? [{ slotId: meal.slotId, message: describeConflict(meal, conflict) }] : [];
  });
}
