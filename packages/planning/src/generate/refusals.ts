import type { PlanRequest, Refusal } from '@larder/contracts';
import type { MealType } from '@larder/food';
import type { Breach } from '../check/breach.ts';
import { dietName, toTagReading } from '../restrictions.ts';
import { dailyCaloriesOf } from '../targets.ts';
import { listOf, whole } from '../wording.ts';
import type { Household } from './household.ts';
import { waysOutOfConflict } from './ways-out.ts';

/** Allergies are not named, since a message may be passed on or kept. */
function narrowingRules({ request, input }: Household): string[] {
  const { dietaryRestrictions, allergies, dislikes, maxMinutes } = request;
  return [
    dietaryRestrictions.length > 0 && `a ${dietaryRestrictions.map(dietName).join(', ')} diet`,
    allergies.length > 0 && 'your allergies',
    dislikes.length > 0 && 'your dislikes',
    maxMinutes !== undefined && `a time limit of ${maxMinutes} minutes`,
    Boolean(input.neverAgainIds?.length) && 'your "never again" list',
  ].filter((rule) => rule !== false);
}

function describeLimits(request: PlanRequest, breaches: readonly Breach[]): string {
  const broken = new Set(breaches.map(({ code }) => code));
  const limits = [
    broken.has('sodium') &&
      `under ${whole(request.sodiumRestriction.maxSodiumPerDay)} mg of sodium`,
    broken.has('carbs') && 'under the carbohydrate limit',
  ].filter((limit) => limit !== false);
  return [
    ...limits.slice(0, 1),
    ...limits.slice(1).map((limit) => `and ${limit}`),
    `at ${whole(dailyCaloriesOf(request))} kcal`,
  ].join(' ');
}

function cannotBeMet(household: Household, message: string): Refusal {
  return { code: 'cannot_be_met', message, waysOut: waysOutOfConflict(household) };
}

export function refuseUnknownTags({
  restrictions: { unknown },
}: Pick<Household, 'restrictions'>): Refusal {
  const tags = listOf(unknown.map(({ tag }) => `"${tag}"`));
  return {
    code: 'not_understood',
    message: `We could not tell which foods are meant by ${tags}. Choose a suggestion, or keep it as a word that is not checked.`,
    readings: unknown.map(toTagReading),
  };
}

export function refuseEmptyMeal(household: Household, meal: MealType): Refusal {
  const rules = narrowingRules(household);
  const calories = `a goal of ${whole(dailyCaloriesOf(household.request))} kcal`;
  return cannotBeMet(
    household,
    `No ${meal} recipe fits ${listOf(rules.length > 0 ? rules : [calories])}.`,
  );
}

export function refuseLimits(household: Household, breaches: readonly Breach[]): Refusal {
  const rules = narrowingRules(household);
  const context = rules.length > 0 ? `, given ${listOf(rules)}` : '';
  return cannotBeMet(
    household,
    `No plan keeps every day ${describeLimits(household.request, breaches)}${context}.`,
  );
}

export function refuseLock({ message }: Breach): Refusal {
  return {
    code: 'cannot_be_met',
    message: `${message} Unlock a meal to plan around it.`,
    waysOut: [],
  };
}
