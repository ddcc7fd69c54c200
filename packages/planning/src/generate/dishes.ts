import { MAIN_PROTEINS, type MealType, type Recipe } from '@larder/food';
import { Random, type Dish, type Portion } from '@larder/solver';
import type { CookedMeal } from '../basis.ts';
import { appealFor, centsPerPointOf, EATEN_REBATE, TRAIT_WEIGHTS } from './appeal.ts';
import type { Household } from './household.ts';
import { profileOf, type RecipeProfile } from './recipe-profile.ts';
import type { Variant } from './variants.ts';

const PULSES = /lentils|peas|beans/;

/** The solver hands back the objects that it was given, so these carry what a meal needs. */
export interface SourcedPortion extends Portion {
  recipe: Recipe;
  batch: number;
}

/** Turns recipes into the solver's dishes, numbering recipes and traits as it meets them. */
export class DishMaker {
  readonly traitWeights: number[] = [];
  private readonly household: Household;
  private readonly traitNumbers = new Map<string, number>();
  private readonly recipes = new Map<string, { number: number; whim: number }>();
  private readonly random: Random;
  private readonly appealOf: ReturnType<typeof appealFor>;
  /** By food number, at the household's prices. */
  private readonly centsPerGram: Float64Array;
  private readonly isKeto: boolean;
  private readonly isLowCarb: boolean;

  constructor(household: Household) {
    this.household = household;
    this.random = new Random(household.input.seed + 1);
    this.appealOf = appealFor(household);
    this.centsPerGram = Float64Array.from(
      household.catalogue.values(),
      (food) => food.centsPerGram,
    );
    this.isKeto = household.request.dietaryRestrictions.includes('keto');
    this.isLowCarb = household.request.dietaryRestrictions.includes('lowCarb');
  }

  get recipeCount(): number {
    return this.recipes.size;
  }

  dish(recipe: Recipe, meal: MealType, variants: readonly Variant[]): Dish {
    const profile = profileOf(recipe);
    const known = this.recipes.get(recipe.id) ?? {
      number: this.recipes.size,
      whim: this.random.next(),
    };
    this.recipes.set(recipe.id, known);
    const foods = this.household.request.buyStaples ? profile.foods : profile.foodsWithoutStaples;
    const usualBatch = variants[variants.length >> 1]?.batch.batch ?? 0;
    const eatenCents = usualBatch * recipe.servings * profile.servingCents;
    const rebate = (EATEN_REBATE * eatenCents) / centsPerPointOf(this.household.request);
    return {
      recipe: known.number,
      foods,
      portions: variants.map((variant) => this.portion(profile, variant, foods.length)),
      dayMask: profile.dayMask,
      protein: profile.protein ? MAIN_PROTEINS.indexOf(profile.protein) : -1,
      traits: this.traitsOf(profile, meal),
      appeal: this.appealOf(profile, meal, known.whim) + rebate,
    };
  }

  /** A locked meal keeps its size, its salt and its day. */
  lockedDish({ recipe, meal, batch, salt, leftoverShare }: CookedMeal): Dish {
    const measured = { ...profileOf(recipe).measure(batch, salt), saltSodiumMg: 0 };
    const dish = this.dish(recipe, meal, [{ batch: measured, leftoverShare, stretch: 0 }]);
    return { ...dish, dayMask: -1 };
  }

  private portion(profile: RecipeProfile, variant: Variant, firstLoose: number): SourcedPortion {
    const { peopleCount } = this.household.request;
    const { batch, nutrition, saltSodiumMg, produceGrams, grams } = variant.batch;
    let looseCents = 0;
    for (let line = firstLoose; line < grams.length; line++) {
      looseCents += (grams[line] ?? 0) * (this.centsPerGram[profile.foods[line] ?? 0] ?? 0);
    }
    const carbs = nutrition.carbs - (this.isKeto ? nutrition.fiber : 0);
    // With both diets, one figure has to keep both limits: 50 g net and 130 g in total.
    const lowCarbFloor = this.isLowCarb ? (nutrition.carbs * 50) / 130 : 0;
    return {
      calories: nutrition.calories / peopleCount,
      sodiumMg: (nutrition.sodium - saltSodiumMg) / peopleCount,
      saltSodiumMg: saltSodiumMg / peopleCount,
      carbs: Math.max(carbs, lowCarbFloor) / peopleCount,
      protein: nutrition.protein / peopleCount,
      fiber: nutrition.fiber / peopleCount,
      produceGrams: produceGrams / peopleCount,
      leftoverShare: variant.leftoverShare,
      stretch: variant.stretch,
      looseCents,
      grams,
      recipe: profile.recipe,
      batch,
    };
  }

  private traitsOf(profile: RecipeProfile, meal: MealType): number[] {
    const { protein, starch, mainProduce, recipe } = profile;
    const wantsAnyCuisine = this.household.request.preferredCuisines.length !== 1;
    const traits: number[] = [];
    if (protein) traits.push(this.trait(protein, TRAIT_WEIGHTS.protein));
    if (protein && PULSES.test(protein)) traits.push(this.trait('pulses', TRAIT_WEIGHTS.pulses));
    if (starch) traits.push(this.trait(starch, TRAIT_WEIGHTS.starch));
    if (mainProduce) traits.push(this.trait(mainProduce, TRAIT_WEIGHTS.produce));
    if (recipe.cuisine && wantsAnyCuisine && (meal === 'lunch' || meal === 'dinner')) {
      traits.push(this.trait(recipe.cuisine, TRAIT_WEIGHTS.cuisine));
    }
    return traits;
  }

  private trait(name: string, weight: number): number {
    const number = this.traitNumbers.get(name) ?? this.traitWeights.push(weight) - 1;
    this.traitNumbers.set(name, number);
    return number;
  }
}
