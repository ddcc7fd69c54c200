export { assemblePlan } from './assemble/assemble-plan.ts';
export { assembleMeal } from './assemble/meals.ts';
export * from './basis.ts';
export { checkPlan } from './check/check-plan.ts';
export { generatePlan, type PlanResult } from './generate/generate-plan.ts';
export * from './generate/household.ts';
export { buildProblem, findEmptySlot } from './generate/problem.ts';
export { search, THOROUGH_EFFORT, withCostAlone } from './generate/search.ts';
export {
  dietName,
  findAllergyConflicts,
  mealsOfDay,
  restrictionsOf,
  toTagReading,
} from './restrictions.ts';
export * from './edits/index.ts';
export * from './schedule.ts';
export * from './targets.ts';
export { refuseUnknownTags } from './generate/refusals.ts';
