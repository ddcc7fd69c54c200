import { z } from 'zod';
import { planRequestFields } from './plan-request.ts';

export const nutritionSchema = z.object({
  calories: z.number(),
  protein: z.number(),
  carbs: z.number(),
  fat: z.number(),
  fiber: z.number(),
  sodium: z.number(),
});

/** What a tag of the form was taken to mean. */
export const tagReadingSchema = z.object({
  tag: z.string(),
  status: z.enum(['understood', 'unknown', 'unchecked']),
  meaning: z.string(),
  suggestions: z.array(z.string()),
});

export const mealSchema = z.object({
  /** The recipe's id. */
  id: z.string(),
  /** Stable for the life of the plan, such as "2-dinner". */
  slotId: z.string(),
  name: z.string(),
  description: z.string(),
  cuisine: z.string().nullable(),
  timeInMinutes: z.number(),
  /** The number of people. Cost and nutrition are per serving. */
  servings: z.int(),
  cost: z.number(),
  nutrition: nutritionSchema,
  tags: z.array(z.string()),
  allergens: z.array(z.string()),
  /** For all servings, by edible weight. */
  ingredients: z.array(
    z.object({ ingredientId: z.string(), name: z.string(), text: z.string(), grams: z.number() }),
  ),
  instructions: z.array(z.string()),
  origin: z.enum(['ai', 'library', 'own']),
  /** On a leftover lunch, the slot where it is cooked. */
  leftoverOf: z.string().nullable(),
  /** On a dinner that is cooked double, the slot that eats the rest. */
  leftoverFor: z.string().nullable(),
  locked: z.boolean(),
});

export const daySchema = z.object({
  day: z.string(),
  date: z.iso.date(),
  breakfast: mealSchema.nullable(),
  lunch: mealSchema.nullable(),
  dinner: mealSchema.nullable(),
  snacks: z.array(mealSchema),
  /** Per person. */
  totals: nutritionSchema,
  /** The planned meals' share of each daily figure; null where the household set no limit. */
  targets: z.object({
    calories: z.number(),
    caloriesMin: z.number(),
    caloriesMax: z.number(),
    sodiumMax: z.number().nullable(),
    carbsMax: z.number().nullable(),
    netCarbsMax: z.number().nullable(),
  }),
  /** What is left of the day for meals that are not planned; null on a full day. */
  unplanned: z.object({ calories: z.number(), sodium: z.number().nullable() }).nullable(),
  /** Such as what to thaw for tomorrow. */
  reminders: z.array(z.string()),
});

export const groceryItemSchema = z.object({
  id: z.string(),
  ingredientId: z.string(),
  item: z.string(),
  /** What to buy, in words. */
  quantity: z.string(),
  /** What this trip's meals use, in kitchen measures. */
  needed: z.string(),
  estimatedCost: z.number(),
  section: z.string(),
  /** Counted from 1. */
  trip: z.int(),
  staple: z.boolean(),
  grams: z.number(),
  packages: z.int(),
  packageGrams: z.number(),
  packageLabel: z.string(),
  packagePrice: z.number(),
  /** Where the price comes from and its date, or that the household corrected it. */
  priceSource: z.string(),
  /** Why nothing needs buying. */
  coveredBy: z.enum(['pantry', 'earlierTrip']).nullable(),
  freeze: z.boolean(),
  /** What to freeze, and when. */
  freezeNote: z.string().nullable(),
  /** The slots whose meals use it. */
  usedIn: z.array(z.string()),
});

/** A change to the request that solving again showed to work. */
export const wayOutSchema = z.object({
  label: z.string(),
  change: z.custom<Partial<z.output<typeof planRequestFields>>>().meta({ type: 'object' }),
});

export const planMetadataSchema = z.object({
  source: z.enum(['openai', 'library']),
  model: z.string().nullable(),
  reason: z.enum(['missing_api_key', 'api_error', 'limit_reached', 'not_selected']).nullable(),
  overBudgetBy: z.number(),
  waysOut: z.array(wayOutSchema),
  /** Every rule that had to bend. */
  notes: z.array(z.string()),
  requestData: z.object({ peopleCount: z.int(), budget: z.number() }),
  dietaryRestrictions: z.array(z.string()),
  allergies: z.array(z.string()),
  preferredCuisines: z.array(z.string()),
  allergyReadings: z.array(tagReadingSchema),
  dislikeReadings: z.array(tagReadingSchema),
  /** What buying every staple new would add to the total. */
  staplesExtraCost: z.number(),
  seed: z.int(),
});

/** What planning computes. */
export const planContentSchema = z.object({
  days: z.array(daySchema),
  groceryList: z.array(groceryItemSchema),
  /** At the checkout: the sum of the list. */
  totalCost: z.number(),
  /** The food eaten: the sum of cost × servings. */
  usedCost: z.number(),
  metadata: planMetadataSchema,
});

export const planSchema = planContentSchema.extend({
  id: z.int(),
  revision: z.int(),
  /** What undoing would take back, such as "Skipped Lentil Soup"; null when there is nothing. */
  lastEdit: z.string().nullable(),
  name: z.string(),
  description: z.string(),
  dayCount: z.int(),
  tags: z.array(z.string()),
  createdAt: z.iso.datetime(),
  request: planRequestFields,
  /** Meals that conflict with the household's allergies as they are today. */
  allergyConflicts: z.array(z.object({ slotId: z.string(), message: z.string() })),
});

export type Nutrition = z.infer<typeof nutritionSchema>;
export type TagReading = z.infer<typeof tagReadingSchema>;
export type Meal = z.infer<typeof mealSchema>;
export type PlanDay = z.infer<typeof daySchema>;
export type GroceryItem = z.infer<typeof groceryItemSchema>;
export type WayOut = z.infer<typeof wayOutSchema>;
export type PlanMetadata = z.infer<typeof planMetadataSchema>;
export type PlanContent = z.infer<typeof planContentSchema>;
export type Plan = z.infer<typeof planSchema>;
