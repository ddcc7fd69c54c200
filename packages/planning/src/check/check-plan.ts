import type { PlanContent } from '@larder/contracts';
import type { PlanBasis } from '../basis.ts';
import { breach, type Breach } from './breach.ts';
import { inspect, type Inspection } from './inspection.ts';
import {
  checkFoods,
  checkLeftovers,
  checkPortions,
  checkSchedule,
  checkTimes,
} from './meal-rules.ts';
import { checkShopping } from './money-rules.ts';
import { checkBalance, checkDays } from './nutrition-rules.ts';
import { checkProteins, checkRepeats } from './variety-rules.ts';

const NUTRIENTS = ['calories', 'protein', 'carbs', 'fat', 'fiber', 'sodium'] as const;
const ROUNDING = 0.501;

function* checkFigures({ plates, request }: Inspection): Generator<Breach> {
  for (const { shown, perPerson, title } of plates) {
    const agrees =
      shown.servings === request.peopleCount &&
      Math.abs(shown.cost * 100 - perPerson.usedCents) <= ROUNDING &&
      NUTRIENTS.every((name) => Math.abs(shown.nutrition[name] - perPerson[name]) <= ROUNDING);
    if (!agrees) {
      yield breach('figures', `${title} shows figures that its ingredients do not give.`, [
        shown.slotId,
      ]);
    }
  }
}

function* checkTotals({ content, days }: Inspection): Generator<Breach> {
  for (const [day, { plates, title }] of days.entries()) {
    const agrees = NUTRIENTS.every((name) => {
      const total = plates.reduce((sum, { shown }) => sum + shown.nutrition[name], 0);
      return Math.abs((content.days[day]?.totals[name] ?? NaN) - total) <= ROUNDING;
    });
    if (!agrees) yield breach('figures', `${title}'s totals are not those of its meals.`);
  }
}

const CHECKS = [
  checkFoods,
  checkDays,
  checkTimes,
  checkShopping,
  checkSchedule,
  checkLeftovers,
  checkRepeats,
  checkProteins,
  checkBalance,
  checkPortions,
  checkFigures,
  checkTotals,
];

/**
 * Every rule that a finished plan breaks. All amounts are read from the content, as the cook
 * reads them; the basis only supplies the request, the pantry, the prices and the recipes as written.
 */
export function checkPlan(content: PlanContent, basis: PlanBasis): Breach[] {
  const inspection = inspect(content, basis);
  return CHECKS.flatMap((check) => [...check(inspection)]);
}
