import { z } from 'zod';
import { CUISINES, DIETS, MEAL_KEYS, PLAN_LIMITS, dayCountOf } from './plan-options.ts';

function wholeNumber(label: string, { min, max }: { min: number; max: number }) {
  const message = `${label} must be a whole number from ${min} to ${max}`;
  return z.int(message).min(min, message).max(max, message);
}

/** "gluten-free" and "Gluten Free" both mean `glutenFree`. */
function choices<const Option extends string>(label: string, options: readonly Option[]) {
  const fold = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');
  const choice = z.preprocess(
    (value) =>
      options.find((option) => typeof value === 'string' && fold(option) === fold(value)) ?? value,
    z.enum(options, `Unknown ${label}. Choose from ${options.join(', ')}`),
  );
  return z
    .array(choice)
    .max(20)
    .overwrite((chosen) => [...new Set(chosen)])
    .default([]);
}

export const foodTagsSchema = z
  .array(
    z
      .string()
      .trim()
      .max(
        PLAN_LIMITS.tagLength,
        `Each entry may have at most ${PLAN_LIMITS.tagLength} characters`,
      ),
  )
  .max(PLAN_LIMITS.tags, `List at most ${PLAN_LIMITS.tags} entries`)
  .overwrite((tags) => [...new Set(tags.filter(Boolean))])
  .default([]);

export const calendarDateSchema = z.iso
  .date('Give the date as YYYY-MM-DD')
  .regex(/^20/, 'The date must lie between 2000 and 2099');

function isTimeZone(name: string) {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .max(64)
  .refine(isTimeZone, 'Give a time zone such as America/Chicago');

const { budget, days } = PLAN_LIMITS;
const budgetMessage = `The budget must be from $${budget.min} to $${budget.max}`;
const timeframeMessage = `The timeframe must be daily, weekly, monthly or custom-{days}, with ${days.min} to ${days.max} days`;
const mealCount = wholeNumber('A meal count', { min: 0, max: days.max }).optional();
const dayIndexes = z
  .array(wholeNumber('A day index', { min: 0, max: days.max - 1 }))
  .max(days.max)
  .optional();

export const planRequestFields = z.object({
  timeframe: z
    .string(timeframeMessage)
    .regex(/^(daily|weekly|monthly|custom-([1-9]|[12]\d|30))$/, timeframeMessage)
    .default('weekly'),
  customDayCount: wholeNumber('The number of days', days).optional(),
  budget: z
    .number(budgetMessage)
    .min(budget.min, budgetMessage)
    .max(budget.max, budgetMessage)
    .default(150),
  /** A count is the number of days that have the meal; without one, every day has it. */
  meals: z
    .object({
      breakfast: z.boolean().default(false),
      lunch: z.boolean().default(false),
      dinner: z.boolean().default(false),
      snacks: z.boolean().default(false),
      breakfastCount: mealCount,
      lunchCount: mealCount,
      dinnerCount: mealCount,
      snacksCount: mealCount,
    })
    .prefault({ breakfast: true, lunch: true, dinner: true }),
  /** Overrides a meal's count with the days themselves, counted from 0. */
  mealDays: z
    .object({ breakfast: dayIndexes, lunch: dayIndexes, dinner: dayIndexes, snacks: dayIndexes })
    .optional(),
  peopleCount: wholeNumber('The number of people', PLAN_LIMITS.people).default(4),
  dietaryRestrictions: choices('diet', DIETS),
  allergies: foodTagsSchema,
  dislikes: foodTagsSchema,
  /** Allergies and dislikes that were not understood, and that the user keeps as plain words. */
  keepUnchecked: foodTagsSchema,
  preferredCuisines: choices('cuisine', CUISINES),
  caloriePreference: z
    .object({
      enabled: z.boolean(),
      targetCalories: wholeNumber('The calorie goal', PLAN_LIMITS.calories).default(2000),
    })
    .prefault({ enabled: false }),
  sodiumRestriction: z
    .object({
      enabled: z.boolean(),
      maxSodiumPerDay: wholeNumber('The sodium limit', PLAN_LIMITS.sodiumMg).default(2300),
    })
    .prefault({ enabled: false }),
  startDate: calendarDateSchema.optional(),
  timeZone: timeZoneSchema.optional(),
  maxMinutes: wholeNumber('The time limit in minutes', PLAN_LIMITS.minutes).optional(),
  leftovers: z.boolean().default(false),
  buyStaples: z.boolean().default(false),
  wishes: z
    .string()
    .trim()
    .max(PLAN_LIMITS.wishesLength, `Wishes may have at most ${PLAN_LIMITS.wishesLength} characters`)
    .optional(),
  seed: wholeNumber('The seed', { min: 0, max: 2 ** 32 - 1 }).optional(),
});

export const planRequestSchema = planRequestFields.superRefine((request, context) => {
  const refuse = (path: string[], message: string) => {
    context.addIssue({ code: 'custom', path, message });
  };
  const { meals, mealDays, timeframe, customDayCount } = request;
  const dayCount = dayCountOf(timeframe);

  if (timeframe.startsWith('custom-') && (customDayCount ?? dayCount) !== dayCount) {
    refuse(['customDayCount'], `The number of days does not match the timeframe ${timeframe}`);
  }
  const included = MEAL_KEYS.filter(
    (meal) => meals[meal] && (mealDays?.[meal]?.length ?? meals[`${meal}Count`]) !== 0,
  );
  if (included.length === 0) refuse(['meals'], 'Include at least one meal');
  for (const meal of included) {
    if (mealDays?.[meal]?.some((day) => day >= dayCount)) {
      refuse(['mealDays', meal], `This plan's days are numbered 0 to ${dayCount - 1}`);
    }
  }
});

export type PlanRequest = z.output<typeof planRequestSchema>;
export type PlanRequestInput = z.input<typeof planRequestSchema>;
