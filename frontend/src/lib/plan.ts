import type { Meal, Plan, PlanDay } from '@larder/contracts';
import { formatDateRange } from './calendar.ts';
import { countOf, formatCalendarDate } from './format.ts';

export const MEAL_TYPES = ['breakfast', 'lunch', 'dinner', 'snack'] as const;
export type MealType = (typeof MEAL_TYPES)[number];

export const MEAL_LABELS: Record<MealType, string> = {
  breakfast: 'Breakfast',
  lunch: 'Lunch',
  dinner: 'Dinner',
  snack: 'Snack',
};

const TAG_LABELS = new Map([
  ['glutenFree', 'Gluten-free'],
  ['dairyFree', 'Dairy-free'],
  ['lowCarb', 'Low-carb'],
]);

export const tagLabel = (tag: string) =>
  TAG_LABELS.get(tag) ?? tag.charAt(0).toUpperCase() + tag.slice(1);

/** With a view, the plan opens inside that tab, under a back button. */
export const planPath = (id: number, view?: string) =>
  `/dashboard?${view ? `view=${view}&` : ''}plan=${id}`;

/** A place for a meal on a day, filled or not. */
export interface Slot {
  id: string;
  day: PlanDay;
  dayIndex: number;
  type: MealType;
  meal: Meal | null;
}

const mealAt = (day: PlanDay, type: MealType) =>
  type === 'snack' ? (day.snacks[0] ?? null) : day[type];

export const mealsOf = (day: PlanDay) => MEAL_TYPES.flatMap((type) => mealAt(day, type) ?? []);

export const slotsOfDay = (day: PlanDay, dayIndex: number): Slot[] =>
  MEAL_TYPES.map((type) => ({
    id: `${dayIndex}-${type}`,
    day,
    dayIndex,
    type,
    meal: mealAt(day, type),
  }));

export const findSlot = (plan: Pick<Plan, 'days'>, slotId: string) =>
  plan.days.flatMap(slotsOfDay).find(({ id }) => id === slotId);

/** A weekday alone is ambiguous in a plan of more than a week. */
const dayLabel = (plan: Pick<Plan, 'days'>, day: PlanDay) =>
  plan.days.length > 7 ? `${day.day.slice(0, 3)} ${formatCalendarDate(day.date)}` : day.day;

export function slotLabel(plan: Pick<Plan, 'days'>, slotId: string) {
  const slot = findSlot(plan, slotId);
  return slot ? `${dayLabel(plan, slot.day)} ${slot.type}` : slotId;
}

export const startDateOf = (plan: Pick<Plan, 'days'>) => plan.days[0]?.date ?? '';

/** "Jan 4 – 10 · 4 people" */
export const datesAndPeople = (plan: Plan) =>
  `${formatDateRange(startDateOf(plan), plan.dayCount)} · ${countOf(plan.request.peopleCount, 'person', 'people')}`;
