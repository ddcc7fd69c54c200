import {
  requireIngredient,
  type Catalogue,
  type Ingredient,
  type PriceOrigin,
} from '../catalogue/catalogue.ts';
import { SECTIONS, type Section } from '../catalogue/ingredient-schema.ts';
import { getOrCompute } from '../get-or-compute.ts';
import type { FoodAmount } from '../recipes/nutrition.ts';
import { checkoutCents, isUsableOnDay, tripOfDay, type Purchase } from './purchases.ts';
import { describeGrams, describePurchase } from './quantities.ts';
import { findFrozenUses, freezeAdvice, type FrozenUse, type Use } from './storage.ts';

interface CookedMeal {
  id: string;
  /** From 0, the day on which it is cooked. */
  day: number;
  ingredients: readonly FoodAmount[];
}

export interface Shopping {
  pantryGrams?: Readonly<Record<string, number>> | undefined;
  buyStaples?: boolean | undefined;
}

export interface GroceryLine {
  id: string;
  ingredientId: string;
  item: string;
  /** What to buy: "2 × 15 oz can". */
  quantity: string;
  /** What the meals use: "3 cups". */
  needed: string;
  costCents: number;
  section: Section;
  trip: number;
  staple: boolean;
  grams: number;
  packages: number;
  packageGrams: number;
  packageLabel: string;
  packageCents: number;
  price: PriceOrigin;
  pantryGrams: number;
  carriedGrams: number;
  mealIds: string[];
  freeze: string | null;
}

interface MealFood {
  ingredientId: string;
  name: string;
  mealId: string;
}

interface Thaw extends MealFood {
  thawDay: number;
  useDay: number;
}

interface ShelfLifeBreach extends MealFood {
  day: number;
  keepsDays: number;
}

export interface GroceryList {
  items: GroceryLine[];
  totalCents: number;
  /** What buying every staple new would add to the total. */
  staplesExtraCents: number;
  thaws: Thaw[];
  breaches: ShelfLifeBreach[];
}

function usesByIngredient(meals: readonly CookedMeal[]): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const { id: mealId, day, ingredients } of meals.toSorted((a, b) => a.day - b.day)) {
    for (const { ingredientId, grams } of ingredients) {
      if (grams <= 0) continue;
      const own = getOrCompute(uses, ingredientId, () => []);
      const last = own.at(-1);
      if (last?.mealId === mealId && last.day === day) last.grams += grams;
      else own.push({ mealId, day, grams });
    }
  }
  return uses;
}

function sumByDay(uses: readonly Use[]): number[] {
  const gramsByDay = new Array<number>((uses.at(-1)?.day ?? 0) + 1).fill(0);
  for (const { day, grams } of uses) gramsByDay[day] = (gramsByDay[day] ?? 0) + grams;
  return gramsByDay;
}

function toLine(
  ingredient: Ingredient,
  purchase: Purchase,
  uses: readonly Use[],
  frozen: readonly FrozenUse[],
): GroceryLine {
  const { trip, grams, packages, size, pantryGrams, carriedGrams } = purchase;
  return {
    id: `${trip}:${ingredient.id}`,
    ingredientId: ingredient.id,
    item: ingredient.name,
    quantity: describePurchase(purchase),
    needed: describeGrams(ingredient, grams),
    costCents: purchase.cents,
    section: ingredient.section,
    trip,
    staple: ingredient.staple,
    grams,
    packages,
    packageGrams: size.edibleGrams,
    packageLabel: size.label,
    packageCents: size.cents,
    price: size.price,
    pantryGrams,
    carriedGrams,
    mealIds: uses.filter(({ day }) => tripOfDay(day) === trip).map(({ mealId }) => mealId),
    freeze: freezeAdvice(frozen.filter((use) => use.trip === trip)),
  };
}

function inWalkingOrder(a: GroceryLine, b: GroceryLine): number {
  return (
    a.trip - b.trip ||
    Number(a.staple) - Number(b.staple) ||
    SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) ||
    a.item.localeCompare(b.item, 'en')
  );
}

/** One line for each ingredient and weekly trip, priced as the checkout will price it. */
export function buildGroceryList(
  meals: readonly CookedMeal[],
  catalogue: Catalogue,
  { pantryGrams = {}, buyStaples = false }: Shopping = {},
): GroceryList {
  const list: GroceryList = {
    items: [],
    totalCents: 0,
    staplesExtraCents: 0,
    thaws: [],
    breaches: [],
  };
  for (const [ingredientId, uses] of usesByIngredient(meals)) {
    const ingredient = requireIngredient(catalogue, ingredientId);
    if (ingredient.packages.length === 0) continue;
    const { name, shelfLife } = ingredient;
    const inPantry = pantryGrams[ingredientId] ?? 0;
    const gramsByDay = sumByDay(uses);
    const purchases: Purchase[] = [];
    const cents = checkoutCents(ingredient, gramsByDay, inPantry, buyStaples, (purchase) => {
      purchases.push(purchase);
    });
    const frozen = findFrozenUses(ingredient, uses, purchases, inPantry);

    list.totalCents += cents;
    list.staplesExtraCents += checkoutCents(ingredient, gramsByDay, inPantry, true) - cents;
    list.items.push(...purchases.map((purchase) => toLine(ingredient, purchase, uses, frozen)));
    for (const { mealId, day } of frozen) {
      list.thaws.push({ ingredientId, name, mealId, thawDay: day - 1, useDay: day });
    }
    for (const { mealId, day } of uses) {
      if (isUsableOnDay(ingredient, day)) continue;
      list.breaches.push({ ingredientId, name, mealId, day, keepsDays: shelfLife.unopenedDays });
    }
  }
  list.items.sort(inWalkingOrder);
  list.thaws.sort((a, b) => a.thawDay - b.thawDay);
  return list;
}
