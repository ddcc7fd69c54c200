import { z } from 'zod';

export const MEAL_TYPES = ['breakfast', 'lunch', 'dinner', 'snack'] as const;
export const CUISINES = [
  'Italian',
  'Mexican',
  'Asian',
  'Mediterranean',
  'American',
  'Indian',
] as const;
export const UNITS = ['tsp', 'tbsp', 'cup', 'oz', 'lb', 'g', 'piece'] as const;

/**
 * "1 1/2 cup brown-rice, rinsed": amount, unit, ingredient id and an optional preparation.
 * A food used twice carries a label each time: "2 cup water#rice".
 */
export const LINE_PATTERN = new RegExp(
  `^(?<amount>\\d+ \\d/\\d|\\d/\\d|\\d+(?:\\.\\d+)?) (?<unit>${UNITS.join('|')}) ` +
    '(?<key>(?<id>[a-z0-9-]+)(?:#[a-z]+)?)(?:, (?<preparation>.+))?$',
);

/** A recipe as the library's data files hold it. */
export const recipeRecordSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/),
  name: z.string().min(3).max(80),
  description: z.string().min(10).max(220),
  meals: z.array(z.enum(MEAL_TYPES)).min(1),
  cuisine: z.enum(CUISINES),
  servings: z.int().min(1).max(12),
  /** From start to table, soaking and simmering included. */
  minutes: z.int().positive(),
  /** Still good the next day, so it can be a leftover lunch. */
  keeps: z.boolean(),
  /** A dough or batter, whose salt and flour cannot be changed. */
  baking: z.boolean().default(false),
  tags: z.array(z.string()).max(4).default([]),
  ingredients: z.array(z.string().regex(LINE_PATTERN)).min(1).max(20),
  /**
   * Steps name foods by key, so that they follow scaling and substitution. "{onion}" is the
   * name and "{+onion}" the amount with the name. Text in [square brackets] is dropped with
   * the salt that it names.
   */
  steps: z.array(z.string().min(5)).min(1).max(12),
});

export type MealType = (typeof MEAL_TYPES)[number];
export type Unit = (typeof UNITS)[number];
