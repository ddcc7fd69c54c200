import {
  hasAdjustableSalt,
  isUsableOnDay,
  loadCatalogue,
  mainProteinOf,
  portionRecipe,
  requireIngredient,
  SALT_ID,
  type Ingredient,
  type MainProtein,
  type Nutrition,
  type Recipe,
} from '@larder/food';
import { PLAN_LIMITS } from '@larder/contracts/plan-options';
import { scaleOf } from '../basis.ts';

/** Twelve equal steps to a doubling land within 1% of ¾, 1¼ and 1½ times a recipe. */
const STEPS_PER_DOUBLING = 12;
/** Enough for two or three sizes of household, at about 600 bytes each. */
const MAX_CACHED_BATCHES = 28;
const CALORIES_PER_FAT_GRAM = 9;
/** Per serving. */
const MAIN_PRODUCE_GRAMS = 60;
const STARCH_SECTIONS: readonly string[] = ['Grains & Pasta', 'Bakery'];
const STARCH_WORDS = /rice|potato|oat|tortilla|bread|quinoa|cornmeal|grits/;

/** One amount of a recipe, rounded to kitchen measures. Its figures are for the whole pot. */
export interface Batch {
  batch: number;
  nutrition: Nutrition;
  /** The part of the sodium that comes from salt which may be left out. */
  saltSodiumMg: number;
  produceGrams: number;
  distortion: number;
  /** Parallel to the profile's ingredients. */
  grams: Float64Array;
}

let foodNumbers: Map<string, number> | undefined;

/** An ingredient's place in the catalogue, which is how the solver knows it. */
function foodNumberOf(id: string): number {
  foodNumbers ??= new Map([...loadCatalogue().keys()].map((key, number) => [key, number]));
  return foodNumbers.get(id) ?? -1;
}

/** What planning needs to know of a recipe, whoever it is planned for. */
export class RecipeProfile {
  readonly recipe: Recipe;
  /** Each bought ingredient once: the dearest first, and staples last. */
  readonly ingredients: Ingredient[];
  readonly foods: Int32Array;
  readonly foodsWithoutStaples: Int32Array;
  readonly servingCalories: number;
  readonly servingCents: number;
  readonly protein: MainProtein | null;
  /** What the dish is served on or in: rice, pasta, potatoes. */
  readonly starch: string | null;
  /** The vegetable or fruit that there is most of, if it makes the dish. */
  readonly mainProduce: string | null;
  readonly produceKinds: number;
  /** Fresh or frozen. */
  readonly hasMeatOrFish: boolean;
  /** Of the calories. */
  readonly fatShare: number;
  /** Bit d is set when every ingredient is still good on day d. */
  readonly dayMask: number;
  private readonly batches = new Map<number, Batch>();

  constructor(recipe: Recipe) {
    const catalogue = loadCatalogue();
    this.recipe = recipe;
    const asWritten = portionRecipe(recipe, { people: recipe.servings, portion: 1 }, catalogue);
    const gramsOf = ({ id }: Ingredient) => this.sumGrams(id, asWritten.grams);
    const centsOf = (food: Ingredient) =>
      gramsOf(food) * food.centsPerGram + (food.packages[0]?.cents ?? 0);
    const carbsOf = (food: Ingredient) => (gramsOf(food) * food.per100g.carbs) / 100;

    this.ingredients = [...new Set(recipe.lines.map(({ ingredientId }) => ingredientId))]
      .map((id) => requireIngredient(catalogue, id))
      .filter(({ packages }) => packages.length > 0)
      .sort((a, b) => Number(a.staple) - Number(b.staple) || centsOf(b) - centsOf(a));
    this.foods = Int32Array.from(this.ingredients, ({ id }) => foodNumberOf(id));
    this.foodsWithoutStaples = this.foods.slice(
      0,
      this.ingredients.filter(({ staple }) => !staple).length,
    );
    this.servingCalories = asWritten.perServing.calories;
    this.servingCents = asWritten.usedCents;
    this.protein = mainProteinOf(recipe, catalogue);
    this.produceKinds = this.ingredients.filter(({ produce }) => produce).length;
    this.hasMeatOrFish = this.ingredients.some(
      ({ diets, section }) =>
        section === 'Meat & Seafood' || (section === 'Frozen' && !diets.includes('vegetarian')),
    );
    this.fatShare = (CALORIES_PER_FAT_GRAM * asWritten.perServing.fat) / this.servingCalories;

    const [produce] = this.ingredients
      .filter((food) => food.produce && gramsOf(food) > MAIN_PRODUCE_GRAMS * recipe.servings)
      .sort((a, b) => gramsOf(b) - gramsOf(a));
    this.mainProduce = produce?.id ?? null;

    const [starch] = this.ingredients
      .filter((food) => !food.mainProtein && carbsOf(food) > 15 * recipe.servings)
      .filter(({ id, section }) => STARCH_SECTIONS.includes(section) || STARCH_WORDS.test(id))
      .sort((a, b) => carbsOf(b) - carbsOf(a));
    this.starch = starch ? (STARCH_WORDS.exec(starch.id)?.[0] ?? starch.section) : null;

    let dayMask = 0;
    for (let day = 0; day < PLAN_LIMITS.days.max; day++) {
      if (this.ingredients.every((food) => isUsableOnDay(food, day))) dayMask |= 1 << day;
    }
    this.dayMask = dayMask;
  }

  /** The distinct batches whose whole pot has calories in this range, smallest first. */
  batchesBetween(minCalories: number, maxCalories: number): Batch[] {
    const recipeCalories = this.servingCalories * this.recipe.servings;
    if (recipeCalories < 1 || minCalories > maxCalories) return [];
    const stepOf = (calories: number) => STEPS_PER_DOUBLING * Math.log2(calories / recipeCalories);
    if (this.batches.size > MAX_CACHED_BATCHES) this.batches.clear();
    const found: Batch[] = [];
    for (
      let step = Math.floor(stepOf(minCalories));
      step <= Math.ceil(stepOf(maxCalories));
      step++
    ) {
      const batch = this.batches.get(step) ?? this.measure(2 ** (step / STEPS_PER_DOUBLING), 1);
      this.batches.set(step, batch);
      const { calories } = batch.nutrition;
      const grows = calories > (found.at(-1)?.nutrition.calories ?? 0);
      if (grows && calories >= minCalories && calories <= maxCalories) found.push(batch);
    }
    return found;
  }

  measure(batch: number, salt: number): Batch {
    const { recipe } = this;
    const catalogue = loadCatalogue();
    const portion = portionRecipe(recipe, scaleOf({ recipe, batch, salt }), catalogue);
    const { calories, protein, carbs, fat, fiber, sodium } = portion.perServing;
    const { servings } = recipe;
    const saltGrams = hasAdjustableSalt(recipe) ? this.sumGrams(SALT_ID, portion.grams) : 0;
    return {
      batch,
      nutrition: {
        calories: calories * servings,
        protein: protein * servings,
        carbs: carbs * servings,
        fat: fat * servings,
        fiber: fiber * servings,
        sodium: sodium * servings,
      },
      saltSodiumMg: (saltGrams * requireIngredient(catalogue, SALT_ID).per100g.sodium) / 100,
      produceGrams: portion.produceGrams * servings,
      distortion: portion.distortion,
      grams: new Float64Array(this.ingredients.map(({ id }) => this.sumGrams(id, portion.grams))),
    };
  }

  private sumGrams(id: string, lineGrams: readonly number[]): number {
    return this.recipe.lines.reduce(
      (sum, { ingredientId }, line) => (ingredientId === id ? sum + (lineGrams[line] ?? 0) : sum),
      0,
    );
  }
}

// Bounded by the library and its substitutions: a user's own recipes leave with their request.
const profiles = new WeakMap<Recipe, RecipeProfile>();

export function profileOf(recipe: Recipe): RecipeProfile {
  const profile = profiles.get(recipe) ?? new RecipeProfile(recipe);
  profiles.set(recipe, profile);
  return profile;
}
