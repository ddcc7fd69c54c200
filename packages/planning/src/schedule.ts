import type { PlanRequest } from '@larder/contracts';
import { daysOfCount } from '@larder/contracts/meal-days';
import { dayCountOf, type MealKey } from '@larder/contracts/plan-options';
import { MEAL_TYPES, type MealType } from '@larder/food';

export interface PlanSlot {
  /** Counted from 0. */
  day: number;
  meal: MealType;
}

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MS_PER_DAY = 86_400_000;

export const mealKeyOf = (meal: MealType): MealKey => (meal === 'snack' ? 'snacks' : meal);

export const slotIdOf = ({ day, meal }: PlanSlot) => `${day}-${meal}`;

// A calendar date parses as midnight UTC, where every day has 24 hours.
const midnightOf = (startDate: string, day: number) =>
  new Date(Date.parse(startDate) + day * MS_PER_DAY);

export const dateOf = (startDate: string, day: number) =>
  midnightOf(startDate, day).toISOString().slice(0, 10);

export const weekdayOf = (startDate: string, day: number) =>
  WEEKDAYS[midnightOf(startDate, day).getUTCDay()] ?? '';

export const daysOf = (request: PlanRequest) =>
  Array.from({ length: dayCountOf(request.timeframe) }, (_, day) => day);

function daysWith(meal: MealKey, request: PlanRequest, startDate: string): number[] {
  if (!request.meals[meal]) return [];
  const dayCount = dayCountOf(request.timeframe);
  const count = request.meals[`${meal}Count`] ?? dayCount;
  return request.mealDays?.[meal] ?? daysOfCount(count, dayCount, startDate);
}

/** The slots that a request asks for, in the order in which they are eaten. */
export function requestedSlots(request: PlanRequest, startDate: string): PlanSlot[] {
  const mealDays = new Map(
    MEAL_TYPES.map((meal) => [meal, daysWith(mealKeyOf(meal), request, startDate)]),
  );
  return daysOf(request).flatMap((day) =>
    MEAL_TYPES.filter((meal) => mealDays.get(meal)?.includes(day)).map((meal) => ({ day, meal })),
  );
}
