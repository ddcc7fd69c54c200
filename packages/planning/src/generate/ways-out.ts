import type { PlanRequest, WayOut } from '@larder/contracts';
import { dayCountOf, MEAL_KEYS, PLAN_LIMITS } from '@larder/contracts/plan-options';
import type { Solution } from '@larder/solver';
import { daysOf, mealKeyOf, requestedSlots } from '../schedule.ts';
import { USUAL_CALORIES } from '../targets.ts';
import { countOf, dollars, listOf, whole } from '../wording.ts';
import { resolveHousehold, type Household } from './household.ts';
import { search } from './search.ts';

// Only changes listed here are ever offered. None touches an allergy or a diet, or lowers calories.

/** Changes of one kind, mildest first. At most one of them is offered. */
type Ladder = WayOut[];

const MAX_WAYS_OUT = 3;
/** The next search has another seed, so a way out has to work with room to spare. */
const HEADROOM = 1.04;
/** Past this overage, a wider choice of recipes will not close the gap. */
const WIDER_CHOICE_REACH = 1.35;

function moreTime({ maxMinutes }: PlanRequest): Ladder {
  return [20, 30, 45, 60, 120, PLAN_LIMITS.minutes.max]
    .filter((minutes) => minutes > (maxMinutes ?? Infinity))
    .map((minutes) => ({
      label: minutes > 120 ? 'Allow any cooking time' : `Allow up to ${minutes} minutes a meal`,
      change: { maxMinutes: minutes },
    }));
}

function moreSodium({ sodiumRestriction }: PlanRequest): Ladder {
  if (!sodiumRestriction.enabled) return [];
  return [800, 1000, 1200, 1500, 2000, 2300, PLAN_LIMITS.sodiumMg.max]
    .filter((limit) => limit > sodiumRestriction.maxSodiumPerDay)
    .map((maxSodiumPerDay) => ({
      label: `Allow ${whole(maxSodiumPerDay)} mg of sodium a day`,
      change: { sodiumRestriction: { enabled: true, maxSodiumPerDay } },
    }));
}

function fewerDislikes({ dislikes }: PlanRequest): Ladder {
  const singly = dislikes.length > 4 ? [] : dislikes;
  return [
    ...singly.map((dislike) => ({
      label: `Allow ${dislike}`,
      change: { dislikes: dislikes.filter((other) => other !== dislike) },
    })),
    ...(dislikes.length > 1
      ? [{ label: 'Allow the foods that you dislike', change: { dislikes: [] } }]
      : []),
  ];
}

function moreCalories({ caloriePreference: { enabled, targetCalories } }: PlanRequest): Ladder {
  return [1200, 1500, USUAL_CALORIES]
    .filter((calories) => enabled && calories > targetCalories)
    .map((calories) => ({
      label: `Raise the goal to ${whole(calories)} kcal`,
      change: { caloriePreference: { enabled, targetCalories: calories } },
    }));
}

/** Leaves out one meal, then several. */
function fewerMeals({ request, open }: Household): Ladder {
  const planned = MEAL_KEYS.filter((key) => open.some(({ meal }) => mealKeyOf(meal) === key));
  const subsets = planned.reduce<(typeof planned)[]>(
    (sets, key) => [...sets, ...sets.map((set) => [...set, key])],
    [[]],
  );
  return subsets
    .filter(({ length }) => length > 0 && length < planned.length)
    .sort((a, b) => a.length - b.length)
    .map((dropped) => ({
      label: `Leave ${listOf(dropped)} unplanned`,
      change: {
        meals: { ...request.meals, ...Object.fromEntries(dropped.map((key) => [key, false])) },
      },
    }));
}

function fewerDays({ request, input, locked }: Household, affordableShare: number): Ladder {
  if (locked.length > 0) return [];
  const slots = requestedSlots(request, input.startDate);
  const most = Math.min(
    dayCountOf(request.timeframe) - 1,
    Math.floor(daysOf(request).length * affordableShare),
  );
  return [...new Set([most, Math.floor(most * 0.8), Math.floor(most * 0.55)])]
    .filter((dayCount) => slots.some(({ day }) => day < dayCount))
    .map((dayCount) => {
      const kept = slots.filter(({ day }) => day < dayCount);
      const mealDays = MEAL_KEYS.map((key): [string, number[]] => [
        key,
        kept.filter(({ meal }) => mealKeyOf(meal) === key).map(({ day }) => day),
      ]);
      return {
        label: `Plan ${countOf(dayCount, 'day')} instead`,
        change: {
          timeframe: `custom-${dayCount}`,
          customDayCount: dayCount,
          mealDays: Object.fromEntries(mealDays),
        },
      };
    });
}

function combine(ways: readonly WayOut[]): WayOut {
  const labels = ways.map(({ label }, nth) =>
    nth > 0 ? label.charAt(0).toLowerCase() + label.slice(1) : label,
  );
  return {
    label: listOf(labels),
    change: ways.reduce((all, { change }) => ({ ...all, ...change }), {}),
  };
}

/** Solves again with the change. */
function worksFor(household: Household, isGood: (solution: Solution) => boolean, budget: number) {
  const { input, recipes } = household;
  return ({ change }: WayOut): boolean => {
    const request = { ...input.request, ...change, budget };
    const changed = { ...resolveHousehold({ ...input, request }), recipes };
    const result = search(changed, { until: isGood });
    return 'solution' in result && isGood(result.solution);
  };
}

function climb(
  ladders: readonly Ladder[],
  works: (way: WayOut) => boolean,
  most: number,
): WayOut[] {
  return ladders
    .values()
    .map((ladder) => ladder.find(works))
    .filter((way) => way !== undefined)
    .take(most)
    .toArray();
}

/** For a request that no plan can meet. */
export function waysOutOfConflict(household: Household): WayOut[] {
  const { request } = household;
  const works = worksFor(household, ({ keepsLimits }) => keepsLimits, PLAN_LIMITS.budget.max);
  const easings = [moreTime, moreSodium, fewerDislikes, moreCalories]
    .map((ladderOf) => ladderOf(request))
    .filter((ladder) => ladder.length > 0);
  // When the last rung fails, the milder ones need no trying.
  const promising = easings.filter((ladder) => ladder.slice(-1).some(works));
  const single = climb([...promising, fewerMeals(household)], works, MAX_WAYS_OUT);
  if (promising.length > 0 || easings.length === 0) return single;

  const furthest = easings.flatMap((ladder) => ladder.slice(-1));
  const withFewerMeals =
    single.length > 0 ? [] : fewerMeals(household).map((way) => [...furthest, way]);
  return [...climb([[furthest, ...withFewerMeals].map(combine)], works, 1), ...single];
}

/** For a plan that keeps the rules at this cost, which is over the budget. */
export function waysOutOfOverage(
  household: Household,
  totalCost: number,
  keptAllRules: boolean,
): WayOut[] {
  const { request } = household;
  const budget = request.budget / HEADROOM;
  const works = worksFor(
    household,
    ({ keepsLimits, keepsAllRules, costCents }) =>
      (keptAllRules ? keepsAllRules : keepsLimits) && costCents <= budget * 100,
    budget,
  );
  // The plan in hand is the proof of this one.
  const enough = Math.min(PLAN_LIMITS.budget.max, Math.ceil((totalCost * HEADROOM) / 5) * 5);
  const raise = { label: `Raise the budget to ${dollars(enough)}`, change: { budget: enough } };
  const staples = {
    label: 'Use the oil, salt and spices that you have',
    change: { buyStaples: false },
  };
  const widerChoice = totalCost < request.budget * WIDER_CHOICE_REACH;
  const ladders = [
    request.buyStaples ? [staples] : [],
    widerChoice ? moreTime(request).slice(-1) : [],
    widerChoice ? fewerDislikes(request).slice(-1) : [],
    fewerDays(household, budget / totalCost),
  ];
  return [...(enough >= totalCost ? [raise] : []), ...climb(ladders, works, MAX_WAYS_OUT - 1)];
}
