import type { GroceryItem, Meal, Nutrition, Plan } from '@larder/contracts';
import { shownIngredients } from '@larder/contracts/shown-ingredients';

export const dollars = (amount: number) => `$${amount.toFixed(2)}`;

export const longDate = (date: string) =>
  new Date(date).toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' });

export const sectionOf = (item: GroceryItem) => (item.staple ? 'Pantry check' : item.section);

export const allergyWarnings = (conflicts: Plan['allergyConflicts']) =>
  conflicts.map(({ message }) => `Allergy warning: ${message}`);

export function nutritionLine({ calories, protein, carbs, fat, fiber, sodium }: Nutrition) {
  const figures = [
    [calories, 'kcal'],
    [protein, 'g protein'],
    [carbs, 'g carbs'],
    [fat, 'g fat'],
    [fiber, 'g fiber'],
    [sodium, 'mg sodium'],
  ] as const;
  return figures.map(([amount, unit]) => `${Math.round(amount)} ${unit}`).join(', ');
}

export const recipeLines = (meal: Meal) => [
  meal.description,
  `${meal.timeInMinutes} minutes, serves ${meal.servings}, ${dollars(meal.cost)} a serving`,
  `Per serving: ${nutritionLine(meal.nutrition)}`,
  ...(meal.allergens.length > 0 ? [`Contains: ${meal.allergens.join(', ')}`] : []),
  '',
  'Ingredients',
  ...shownIngredients(meal).map((text) => `- ${text}`),
  '',
  'Steps',
  ...meal.instructions.map((step, index) => `${index + 1}. ${step}`),
];

export function groceryLine(item: GroceryItem) {
  const covered = { pantry: 'you have this', earlierTrip: 'left from an earlier trip' };
  const purchase = item.coveredBy
    ? covered[item.coveredBy]
    : `${item.quantity}, ${dollars(item.estimatedCost)}`;
  return `${item.item}: ${purchase} (uses ${item.needed})${item.freezeNote ? `. ${item.freezeNote}` : ''}`;
}
