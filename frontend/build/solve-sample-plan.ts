import { planRequestSchema } from '@larder/contracts';
import { generatePlan } from '@larder/planning';
import type { SamplePlan } from '../src/features/site/sample-plan.ts';

const MEALS = ['breakfast', 'lunch', 'dinner'] as const;
const A_MONDAY = '2027-01-04';

/** The form's defaults. */
const request = planRequestSchema.parse({
  timeframe: 'weekly',
  budget: 150,
  peopleCount: 4,
  meals: { breakfast: true, lunch: true, dinner: true, snacks: false },
  allergies: ['Peanuts', 'Shellfish'],
});

/** Solves a week, and keeps only what the landing page shows of it. */
export function solveSamplePlan(): SamplePlan {
  const result = generatePlan({ request, startDate: A_MONDAY, seed: 1 });
  if (!result.ok) throw new Error(`The sample plan was refused: ${result.refusal.message}`);
  const { days, groceryList, totalCost } = result.content;
  return {
    people: request.peopleCount,
    budget: request.budget,
    allergies: request.allergies,
    totalCost,
    days: days.map((day) => ({
      day: day.day,
      totals: day.totals,
      meals: MEALS.flatMap((meal) => {
        const dish = day[meal];
        if (!dish) return [];
        const { name, timeInMinutes: minutes, nutrition, cost } = dish;
        return { meal, name, minutes, calories: nutrition.calories, cost };
      }),
    })),
    sections: [...Map.groupBy(groceryList, ({ section }) => section)].map(([section, items]) => ({
      section,
      itemCount: items.length,
      cost: items.reduce((sum, { estimatedCost }) => sum + estimatedCost, 0),
    })),
  };
}
