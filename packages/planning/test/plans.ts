import { planRequestSchema } from '@larder/contracts';
import { generatePlan, mealsOfDay } from '@larder/planning';

const MONDAY = '2027-01-04';

export const inputOf = (fields = {}, extras = {}) => ({
  request: planRequestSchema.parse(fields),
  startDate: MONDAY,
  seed: 1,
  ...extras,
});

export function planOf(fields = {}, extras = {}) {
  const result = generatePlan(inputOf(fields, extras));
  if (!result.ok) throw new Error(result.refusal.message);
  return result;
}

export const mealsOf = ({ content }) => content.days.flatMap(mealsOfDay);
export const dinnerIdsOf = ({ content }) => content.days.map(({ dinner }) => dinner.id);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const sodiumLimit = (maxSodiumPerDay) => ({ enabled: true, maxSodiumPerDay });
export const calorieGoal = (targetCalories) => ({ enabled: true, targetCalories });
