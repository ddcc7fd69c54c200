import {
  planTitle,
  type Meal,
  type PlanContent,
  type PlanDay,
  type PlanRequest,
} from '@larder/contracts';
import { DAYS_PER_TRIP } from '@larder/food';
import { dietName } from '@larder/planning';

export interface PlanOutline {
  dayCount: number;
  startDate: string;
  tripDates: string[];
  totalCost: number;
  highlights: string[];
  dinnerIds: string[];
}

const inWords = new Intl.ListFormat('en');

export function labelledMeals(day: PlanDay) {
  const meals = {
    Breakfast: day.breakfast,
    Lunch: day.lunch,
    Dinner: day.dinner,
    Snack: day.snacks[0],
  };
  return Object.entries(meals).flatMap(([label, meal]) =>
    meal ? [{ label: label as keyof typeof meals, meal }] : [],
  );
}

export function outlineOf({ days, totalCost }: PlanContent): PlanOutline {
  const dinnersFirst: Meal[] = [
    ...days.flatMap((day) => day.dinner ?? []),
    ...days.flatMap(labelledMeals).map(({ meal }) => meal),
  ];
  return {
    dayCount: days.length,
    startDate: days[0]?.date ?? '',
    tripDates: days.filter((_day, index) => index % DAYS_PER_TRIP === 0).map((day) => day.date),
    totalCost,
    highlights: [...new Set(dinnersFirst.map((meal) => meal.name))].slice(0, 3),
    dinnerIds: days.flatMap((day) => day.dinner?.id ?? []),
  };
}

export const defaultPlanName = (dayCount: number) =>
  [1, 7, 30].includes(dayCount) ? planTitle(dayCount) : `${dayCount}-Day Meal Plan`;

/** "7-day meal plan with vegan options, free from Peanuts, featuring Indian cuisine" */
export function describePlan(
  dayCount: number,
  { dietaryRestrictions, allergies, keepUnchecked, preferredCuisines }: PlanRequest,
) {
  const diets = dietaryRestrictions.map(dietName);
  // A word that was only matched as text is no promise.
  const checked = allergies.filter((allergy) => !keepUnchecked.includes(allergy));
  return [
    `${dayCount}-day meal plan${diets.length > 0 ? ` with ${inWords.format(diets)} options` : ''}`,
    checked.length > 0 && `free from ${inWords.format(checked)}`,
    preferredCuisines.length > 0 && `featuring ${inWords.format(preferredCuisines)} cuisine`,
  ]
    .filter(Boolean)
    .join(', ');
}
