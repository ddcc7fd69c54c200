import type { GenerationStep, PlanContent, Refusal } from '@larder/contracts';
import { loadLibrary } from '@larder/food';
import { assemblePlan } from '../assemble/assemble-plan.ts';
import { sittingsOf, type PlanBasis } from '../basis.ts';
import type { Breach } from '../check/breach.ts';
import { slotIdOf } from '../schedule.ts';
import { resolveHousehold, type PlanInput } from './household.ts';
import { refuseEmptyMeal, refuseLimits, refuseLock, refuseUnknownTags } from './refusals.ts';
import { lookAgain, search, toBasis } from './search.ts';
import { waysOutOfOverage } from './ways-out.ts';

export type PlanResult =
  { ok: true; content: PlanContent; basis: PlanBasis } | { ok: false; refusal: Refusal };

const DAILY_LIMITS: readonly Breach['code'][] = ['calories', 'sodium', 'carbs'];

/** Makes a plan that the checker has passed, or says why there is none. */
export function generatePlan(
  input: PlanInput,
  onProgress?: (step: GenerationStep) => void,
  library = loadLibrary(),
): PlanResult {
  onProgress?.('planning');
  const household = resolveHousehold(input, library);
  if (household.restrictions.unknown.length > 0) {
    return { ok: false, refusal: refuseUnknownTags(household) };
  }

  onProgress?.('recipes');
  const first = search(household);
  if ('emptyMeal' in first) {
    return { ok: false, refusal: refuseEmptyMeal(household, first.emptyMeal) };
  }

  onProgress?.('budget');
  const found = lookAgain(first, input.seed);

  onProgress?.('groceries');
  const basis = toBasis(household, found);
  const { content, breaches } = assemblePlan(basis);

  onProgress?.('finalizing');
  const lockedIds = new Set(household.locked.flatMap(sittingsOf).map(slotIdOf));
  const isLocked = ({ slotIds }: Breach) => slotIds.some((id) => lockedIds.has(id));
  const failures = breaches.filter(({ severity }) => severity !== 'bent' && severity !== 'budget');
  const unexcused = failures.filter(
    (failure) => !isLocked(failure) || failure.severity === 'fault',
  );
  if (unexcused.some(({ code }) => !DAILY_LIMITS.includes(code))) {
    const codes = new Set(unexcused.map(({ code }) => code));
    throw new Error(`A generated plan failed its check: ${[...codes].join(', ')}`);
  }
  if (unexcused.length > 0) return { ok: false, refusal: refuseLimits(household, unexcused) };
  // Skipping a meal can put the rest of its day over their share of carbohydrate, and adds none.
  const isSettledDay = ({ code, slotIds }: Breach) =>
    code === 'carbs' && slotIds.every((id) => lockedIds.has(id));
  const unsafeLock = failures.find(
    (failure) => failure.severity === 'unsafe' && !isSettledDay(failure),
  );
  if (unsafeLock) return { ok: false, refusal: refuseLock(unsafeLock) };

  if (content.metadata.overBudgetBy > 0) {
    content.metadata.waysOut = waysOutOfOverage(
      household,
      content.totalCost,
      found.solution.keepsAllRules,
    );
  }
  return { ok: true, content, basis };
}
