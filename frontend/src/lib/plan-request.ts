import type { Plan, PlanRequest } from '@larder/contracts';
import { MEAL_KEYS, dayCountOf } from '@larder/contracts/plan-options';
import { browserTimeZone, daysBetween, today } from './calendar.ts';
import { startDateOf } from './plan.ts';

const WEEK = 7;

/** Picked days count from the start, so in a week they turn with it to stay on their weekdays. */
export function moveStart<Request extends PlanRequest>(
  request: Request,
  from: string,
  to: string,
): Request {
  const { mealDays } = request;
  const shift = daysBetween(to, from);
  if (!mealDays || dayCountOf(request.timeframe) !== WEEK || Number.isNaN(shift)) return request;
  const turn = (day: number) => (((day + shift) % WEEK) + WEEK) % WEEK;
  return {
    ...request,
    mealDays: Object.fromEntries(MEAL_KEYS.map((meal) => [meal, mealDays[meal]?.map(turn)])),
  };
}

/** A request that was made for this plan, for use now: a start that has passed becomes today. */
export function carryForward(request: PlanRequest, plan: Plan): PlanRequest {
  const start = startDateOf(plan);
  return start > today()
    ? { ...request, startDate: start }
    : { ...moveStart(request, start, today()), startDate: undefined };
}

export const withHouseholdDates = (request: PlanRequest): PlanRequest => ({
  ...request,
  startDate: request.startDate ?? today(),
  timeZone: browserTimeZone(),
  seed: undefined,
});

/** An older plan's request never brings back a food that the household has since become allergic to. */
export function withTodaysAllergies(request: PlanRequest, household?: PlanRequest | null) {
  const both = (list: 'allergies' | 'keepUnchecked') => [
    ...new Set([...request[list], ...(household?.[list] ?? [])]),
  ];
  return { ...request, allergies: both('allergies'), keepUnchecked: both('keepUnchecked') };
}
