import { planRequestSchema } from '@larder/contracts';
import { generatePlan, mealsOfDay } from '@larder/planning';

export function planFor(fields = {}, seed = 1) {
  const request = planRequestSchema.parse({ budget: 400, ...fields });
  const result = generatePlan({ request, startDate: '2027-01-04', seed });
  if (!result.ok) throw new Error(result.refusal.message);
  return result;
}

export const mealsBySlot = ({ content }) =>
  Object.fromEntries(content.days.flatMap(mealsOfDay).map((meal) => [meal.slotId, meal]));
