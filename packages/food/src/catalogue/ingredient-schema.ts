import { z } from 'zod';

/** The FDA's nine, and molluscs, which most people mean by "shellfish" too. */
export const ALLERGENS = [
  'milk',
  'eggs',
  'fish',
  'shellfish',
  'molluscs',
  'tree nuts',
  'peanuts',
  'wheat',
  'soy',
  'sesame',
] as const;

/** Groups that people avoid as a whole. A compound food is in the families of all its parts. */
export const FAMILIES = [
  'legume',
  'nightshade',
  'allium',
  'citrus',
  'berry',
  'stone-fruit',
  'pome-fruit',
  'melon',
  'tropical-fruit',
  'gourd',
  'brassica',
  'leafy-green',
  'root',
  'mushroom',
  'chili',
  'seed',
  'grain',
  'corn',
  'oat',
  'rice',
  'coconut',
  'mustard',
  'celery',
  'yeast',
  'sulfite',
  'alcohol',
  'cocoa',
  'cheese',
  'mammal-meat',
  'beef',
  'pork',
  'lamb',
  'poultry',
] as const;

/** Diets that an ingredient suits or not. Keto and low-carb are limits on a whole day. */
export const INGREDIENT_DIETS = ['vegetarian', 'vegan', 'glutenFree', 'dairyFree'] as const;

/** In the order of a walk through the store. */
export const SECTIONS = [
  'Produce',
  'Bakery',
  'Meat & Seafood',
  'Dairy & Eggs',
  'Frozen',
  'Canned & Jarred',
  'Grains & Pasta',
  'Baking & Spices',
  'Condiments & Oils',
  'Nuts & Snacks',
] as const;

export const MAIN_PROTEINS = [
  'chicken',
  'turkey',
  'beef',
  'pork',
  'lamb',
  'salmon',
  'tuna',
  'white-fish',
  'oily-fish',
  'shellfish',
  'eggs',
  'tofu',
  'edamame',
  'lentils',
  'split-peas',
  'chickpeas',
  'black-beans',
  'pinto-beans',
  'kidney-beans',
  'white-beans',
  'black-eyed-peas',
  'seitan',
  'cheese',
  'yogurt',
  'peanuts',
  'nuts',
] as const;

export const PRICE_SOURCES = ['bls', 'ers', 'aldi', 'ppnap'] as const;

const slug = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/);
const grams = z.number().positive();
const nutrient = z.number().nonnegative();
const days = z.int().positive();

/** A figure as its source published it. What a package costs today is computed from it. */
const observedPriceSchema = z.strictObject({
  source: z.enum(PRICE_SOURCES),
  item: z.string().min(1),
  date: z.string().regex(/^\d{4}(-\d{2})?$/),
  usd: z.number().positive(),
  perGrams: grams,
  /** The source lacks this food, so the figure is that of its closest match. */
  closestMatch: z.literal(true).optional(),
});

const packageSchema = z.strictObject({
  /** Reads after a count: "15 oz can", "dozen". "each" is one loose piece. */
  label: z.string().min(1),
  /** The weight paid for, with peel, bone or liquid. */
  netGrams: grams,
  edibleGrams: grams,
  price: observedPriceSchema,
});

const pieceSchema = z.strictObject({
  /** Whole phrases that read after a count: "garlic clove", "can (15 oz) black beans". */
  one: z.string().min(1),
  many: z.string().min(1),
  edibleGrams: grams,
  /** The smallest part that a cook would use: 1 for an egg, 0.25 for an onion. */
  step: z.literal([0.25, 0.5, 1]),
});

export const ingredientSchema = z.strictObject({
  id: slug,
  /** What to look for in the store: "no-salt-added canned black beans". */
  name: z.string().min(1),
  /** What a step calls it: "black beans". */
  shortName: z.string().min(1),
  /** Other whole names of this food, in lower case. Plurals are derived. */
  aliases: z.array(z.string().min(1)).default([]),
  /** The foods that it is made from, over the common brands: mayonnaise lists egg and soy. */
  components: z.array(z.string().min(1)).default([]),
  usdaId: z
    .string()
    .regex(/^\d{5}$/)
    .nullable(),
  /** Where figures come from that the USDA row lacks, or that have no row. */
  nutrientNote: z.string().optional(),
  per100g: z.strictObject({
    calories: nutrient,
    protein: nutrient,
    carbs: nutrient,
    fat: nutrient,
    fiber: nutrient,
    sodium: nutrient,
  }),
  allergens: z.array(z.enum(ALLERGENS)),
  families: z.array(z.enum(FAMILIES)).default([]),
  diets: z.array(z.enum(INGREDIENT_DIETS)),
  section: z.enum(SECTIONS),
  /** Salt, dried herbs and spices, cooking oil, vinegar, baking powder and soda; nothing else. */
  staple: z.boolean().default(false),
  /** Counts towards vegetables and fruit. Potatoes, juice and mature beans do not. */
  produce: z.boolean().default(false),
  mainProtein: z.enum(MAIN_PROTEINS).optional(),
  gramsPerCup: grams.optional(),
  piece: pieceSchema.optional(),
  /** Days from purchase and from opening or cutting, stored as the store sold it. */
  shelfLife: z.strictObject({ unopenedDays: days, openedDays: days, freezable: z.boolean() }),
  /** Empty only for tap water. */
  packages: z.array(packageSchema).max(3),
});

export type IngredientRecord = z.infer<typeof ingredientSchema>;
export type Allergen = (typeof ALLERGENS)[number];
export type Family = (typeof FAMILIES)[number];
export type IngredientDiet = (typeof INGREDIENT_DIETS)[number];
export type Section = (typeof SECTIONS)[number];
export type MainProtein = (typeof MAIN_PROTEINS)[number];
