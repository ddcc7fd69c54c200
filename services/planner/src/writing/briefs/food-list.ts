import type { PlanRequest } from '@larder/contracts';
import { gramsPerUnit, requireIngredient, type Ingredient, type Unit } from '@larder/food';
import { eligibleRecipes, type Household } from '@larder/planning';

// Every brief repeats the list, so its length is most of a plan's cost.
const COMMON_EXTRAS = 24;
const WISHED_EXTRAS = 16;
const BY_THE_SPOON: readonly string[] = ['Condiments & Oils', 'Nuts & Snacks'];

export function usualUnit({ piece, gramsPerCup, section }: Ingredient): Unit {
  if (piece) return 'piece';
  if (!gramsPerCup || section === 'Meat & Seafood') return 'oz';
  return BY_THE_SPOON.includes(section) ? 'tbsp' : 'cup';
}

export const usualGrams = (food: Ingredient) => gramsPerUnit(food, usualUnit(food)) ?? 1;

const limitsCarbs = ({ dietaryRestrictions }: PlanRequest) =>
  dietaryRestrictions.includes('keto') || dietaryRestrictions.includes('lowCarb');

function describeFood(food: Ingredient, request: PlanRequest): string {
  const grams = usualGrams(food);
  const per = (nutrient: keyof Ingredient['per100g']) =>
    Math.round((food.per100g[nutrient] * grams) / 100);
  const figures = [
    `${per('calories')} kcal`,
    `${Math.round(food.centsPerGram * grams)}¢`,
    request.sodiumRestriction.enabled && per('sodium') >= 50 && `${per('sodium')} mg sodium`,
    limitsCarbs(request) && `${per('carbs')} g carbs`,
  ];
  const unit = food.piece ? `piece (${food.piece.one})` : usualUnit(food);
  return `${food.id}: ${unit} ${figures.filter(Boolean).join(' ')}`;
}

const stemsOf = (text: string) =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map((word) => word.replace(/(ie|e)?s?$|y$/, ''));

/** "Noodles" offers every noodle. Whether the wish is for or against them is the model's to read. */
function wishedFoods(foods: Ingredient[], wishes = ''): Ingredient[] {
  const wished = new Set(stemsOf(wishes));
  return foods
    .filter(({ shortName, aliases, mainProtein }) =>
      [shortName, ...aliases, mainProtein ?? ''].some((name) =>
        wished.has(stemsOf(name).at(-1) ?? ''),
      ),
    )
    .sort((a, b) => a.centsPerGram - b.centsPerGram)
    .slice(0, WISHED_EXTRAS);
}

/** The foods that the library cooks with most for this household, in its cuisines. */
function commonFoods(household: Household): Ingredient[] {
  const wanted: readonly (string | null)[] = household.request.preferredCuisines;
  const ids = eligibleRecipes(household)
    .filter(({ cuisine }) => wanted.length === 0 || wanted.includes(cuisine))
    .flatMap(({ lines }) => lines.map(({ ingredientId }) => ingredientId));
  return [...Map.groupBy(ids, (id) => id)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([id]) => requireIngredient(household.catalogue, id));
}

export interface FoodList {
  foods: Ingredient[];
  text: string;
}

/** Lists what a model may cook with, given the ids that one shopping trip buys. */
export function foodListsFor(household: Household) {
  const { request, catalogue, restrictions, input } = household;
  const allowed = [...catalogue.values()].filter(({ id }) => !restrictions.forbiddenIds.has(id));
  const isStaple = ({ staple, packages }: Ingredient) => staple || packages.length === 0;
  const groceries = allowed.filter((food) => !isStaple(food));
  const wished = wishedFoods(groceries, request.wishes);
  const common = commonFoods(household).filter((food) => !isStaple(food));
  const describe = (foods: Ingredient[]) => foods.map((food) => describeFood(food, request));

  return (basket: ReadonlySet<string>): FoodList => {
    const isAtHand = ({ id }: Ingredient) => basket.has(id) || Boolean(input.pantryGrams?.[id]);
    const bought = groceries.filter(isAtHand);
    const extras = [
      ...new Set([
        ...wished.filter((food) => !isAtHand(food)),
        ...common.filter((food) => !isAtHand(food)).slice(0, COMMON_EXTRAS),
      ]),
    ];
    // Where staples are paid for by the jar, a new spice can break the budget.
    const staples = allowed
      .filter(isStaple)
      .filter((food) => !request.buyStaples || !food.staple || isAtHand(food))
      .map(({ id, gramsPerCup }) => (gramsPerCup ? id : `${id} (piece)`));
    const text = [
      '# Already bought',
      ...describe(bought),
      '# Extra foods',
      ...describe(extras),
      '# Staples, by the tsp, tbsp or cup (oil has 120 kcal a tbsp)',
      staples.join(', '),
    ].join('\n');
    return { foods: [...bought, ...extras], text };
  };
}
