export const DIETS = ['vegetarian', 'vegan', 'glutenFree', 'dairyFree', 'keto', 'lowCarb'] as const;
export const CUISINES = [
  'Italian',
  'Mexican',
  'Asian',
  'Mediterranean',
  'American',
  'Indian',
] as const;
export const MEAL_KEYS = ['breakfast', 'lunch', 'dinner', 'snacks'] as const;

export type Diet = (typeof DIETS)[number];
export type MealKey = (typeof MEAL_KEYS)[number];

export const PLAN_LIMITS = {
  days: { min: 1, max: 30 },
  people: { min: 1, max: 100 },
  budget: { min: 10, max: 5000 },
  calories: { min: 1000, max: 3500 },
  sodiumMg: { min: 500, max: 3000 },
  minutes: { min: 5, max: 600 },
  tags: 30,
  tagLength: 100,
  wishesLength: 500,
} as const;

const NAMED_DAY_COUNTS: Record<string, number> = { daily: 1, weekly: 7, monthly: 30 };

export const dayCountOf = (timeframe: string) =>
  NAMED_DAY_COUNTS[timeframe] ?? Number(timeframe.slice('custom-'.length));

export function planTitle(dayCount: number) {
  if (dayCount === 7) return 'Weekly Meal Plan';
  return dayCount === 30 ? 'Monthly Meal Plan' : 'Daily Meal Plan';
}
