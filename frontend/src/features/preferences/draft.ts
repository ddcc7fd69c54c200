import type { PlanRequest } from '@larder/contracts';
import { MEAL_KEYS, PLAN_LIMITS, dayCountOf } from '@larder/contracts/plan-options';
import { withTag } from '../../components/ui/tag-input.tsx';
import { today } from '../../lib/calendar.ts';
import { formatNumber } from '../../lib/format.ts';

export type TagList = 'allergies' | 'dislikes';

/** The form's contents: a request, and the text typed in a tag field but not yet added. */
export type Draft = PlanRequest & { typed?: Partial<Record<TagList, string>> };

export interface DraftProps {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
  errors: Partial<Record<string, string>>;
}

export const FIRST_DRAFT: Draft = {
  timeframe: 'weekly',
  budget: 150,
  meals: {
    breakfast: true,
    lunch: true,
    dinner: true,
    snacks: false,
    breakfastCount: 7,
    lunchCount: 7,
    dinnerCount: 7,
    snacksCount: 7,
  },
  peopleCount: 4,
  dietaryRestrictions: [],
  allergies: ['Peanuts', 'Shellfish'],
  dislikes: [],
  keepUnchecked: [],
  preferredCuisines: [],
  caloriePreference: { enabled: false, targetCalories: 2000 },
  sodiumRestriction: { enabled: false, maxSodiumPerDay: 2300 },
  leftovers: false,
  buyStaples: false,
};

export const WEEK_COUNTS = [7, 5, 3, 1];

export const isCustom = ({ timeframe }: Draft) => !['daily', 'weekly'].includes(timeframe);

export const toggled = <Item>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** Only a week offers a choice of counts. */
export function mealCountOf(draft: Draft, meal: (typeof MEAL_KEYS)[number]) {
  const count = draft.meals[`${meal}Count`] ?? 0;
  const isChosen = draft.timeframe === 'weekly' && WEEK_COUNTS.includes(count);
  return isChosen ? count : dayCountOf(draft.timeframe);
}

/** Every meal goes back to every day. */
export function changeTimeframe({ meals }: Draft, timeframe: string): Partial<Draft> {
  const counts = MEAL_KEYS.map((meal): [string, number] => [`${meal}Count`, dayCountOf(timeframe)]);
  return { timeframe, mealDays: undefined, meals: { ...meals, ...Object.fromEntries(counts) } };
}

export function toRequest(draft: Draft): PlanRequest {
  const { typed, ...request } = draft;
  const dayCount = dayCountOf(draft.timeframe);
  const allergies = withTag(draft.allergies, typed?.allergies ?? '');
  const dislikes = withTag(draft.dislikes, typed?.dislikes ?? '');
  const counts = MEAL_KEYS.map((meal): [string, number] => [
    `${meal}Count`,
    isCustom(draft) && !draft.meals[meal] ? 0 : mealCountOf(draft, meal),
  ]);
  return {
    ...request,
    timeframe: isCustom(draft) ? `custom-${dayCount}` : draft.timeframe,
    customDayCount: isCustom(draft) ? dayCount : undefined,
    meals: { ...draft.meals, ...Object.fromEntries(counts) },
    allergies,
    dislikes,
    keepUnchecked: draft.keepUnchecked.filter((tag) => [...allergies, ...dislikes].includes(tag)),
  };
}

export function findErrors({ budget, meals, mealDays, startDate }: Draft): DraftProps['errors'] {
  const { min, max } = PLAN_LIMITS.budget;
  const errors: DraftProps['errors'] = {};
  if (!(budget >= min && budget <= max))
    errors.budget = `The budget must be from $${min} to $${formatNumber(max)}`;
  if (!MEAL_KEYS.some((meal) => meals[meal] && mealDays?.[meal]?.length !== 0))
    errors.meals = 'Include at least one meal';
  if (startDate !== undefined && startDate < today())
    errors.startDate = 'Choose today or a later date';
  return errors;
}
