import { planRequestSchema } from '@larder/contracts';
import { loadLibrary } from '@larder/food';
import { assemblePlan, checkPlan, withMeals } from '@larder/planning';
import { calorieGoal, planOf, sodiumLimit } from './plans.ts';

const { content, basis } = planOf({ budget: 200 });
const recipeOf = (wanted) => loadLibrary().find(({ id }) => id === wanted);
const goulash = recipeOf('american-goulash');
const only = (ingredientId, amount) => ({
  ...goulash,
  lines: [{ key: 'food', ingredientId, amount, unit: 'lb' }],
  steps: ['Cook {+food}.'],
});

/** The breaches of the plan under other wishes, or with each meal passed through `change`. */
function breachesOf(fields, change = (meal) => meal) {
  const request = planRequestSchema.parse({ ...basis.request, ...fields });
  return assemblePlan(withMeals({ ...basis, request }, basis.meals.flatMap(change))).breaches;
}

const dinners = (days, change) => (cooked) =>
  cooked.meal === 'dinner' && days.includes(cooked.day)
    ? { ...cooked, batch: 1.25, ...change }
    : cooked;
const everyMeal = (recipe) => (cooked) => ({ ...cooked, recipe, batch: 1 });
const goulashOnMonday = dinners([0], { recipe: goulash });

test('passes the plan as it was made', () => {
  expect(checkPlan(content, basis)).toEqual([]);
});

test.each([
  ['allergy', 'unsafe', { allergies: ['wheat'] }, goulashOnMonday],
  ['diet', 'unsafe', { dietaryRestrictions: ['vegetarian'] }, goulashOnMonday],
  ['carbs', 'unsafe', { dietaryRestrictions: ['keto'] }, undefined],
  ['carbs', 'unsafe', { dietaryRestrictions: ['lowCarb'] }, undefined],
  ['shelf-life', 'unsafe', {}, dinners([6], { recipe: only('bean-sprouts', 2) })],
  ['dislike', 'strict', { dislikes: ['beef'] }, goulashOnMonday],
  ['sodium', 'strict', { sodiumRestriction: sodiumLimit(600) }, undefined],
  ['calories', 'strict', { caloriePreference: calorieGoal(2400) }, undefined],
  ['calories', 'strict', {}, dinners([0], { batch: 0.3 })],
  ['time', 'strict', { maxMinutes: 34 }, goulashOnMonday],
  ['missing-meal', 'strict', {}, (cooked) => (cooked.day === 2 ? [] : cooked)],
  ['leftovers', 'bent', { leftovers: true }, undefined],
  ['repeat', 'bent', {}, dinners([0, 6], { recipe: goulash })],
  ['protein-repeat', 'bent', {}, dinners([0, 2, 4, 6], { recipe: goulash })],
  ['day-protein', 'bent', {}, everyMeal(only('white-rice', 1))],
  ['protein', 'bent', {}, everyMeal(only('white-rice', 1))],
  ['fiber', 'bent', {}, everyMeal(only('white-rice', 1))],
  ['produce', 'bent', {}, everyMeal(only('potato', 7))],
  ['average-sodium', 'bent', {}, everyMeal(only('ham', 3))],
  ['portion', 'bent', {}, dinners([0], { recipe: goulash, batch: 1.75 })],
  ['meal-calories', 'bent', {}, dinners([0], { recipe: goulash, batch: 0.75 })],
  ['budget', 'budget', { budget: content.totalCost - 0.01 }, undefined],
])('catches %s as %s', (code, severity, fields, change) => {
  expect(breachesOf(fields, change)).toContainEqual(expect.objectContaining({ code, severity }));
});

test('catches an allergen that a step only mentions', () => {
  const recipe = { ...goulash, steps: [...goulash.steps, 'Top with chopped peanuts.'] };
  expect(breachesOf({ allergies: ['peanut'] }, dinners([0], { recipe }))).toContainEqual(
    expect.objectContaining({ code: 'allergy', slotIds: ['0-dinner'] }),
  );
});

test('catches a lunch on two days running', () => {
  const change = (cooked) =>
    cooked.meal === 'lunch' && cooked.day < 2 ? { ...cooked, recipe: goulash } : cooked;
  expect(breachesOf({}, change).map(({ message }) => message)).toContain(
    'American Goulash is lunch two days running.',
  );
});

test('catches leftovers of a dish that does not keep', () => {
  const doubled = dinners([0], { recipe: { ...goulash, keeps: false }, leftoverShare: 0.5 });
  const change = (cooked) => (cooked.day === 1 && cooked.meal === 'lunch' ? [] : doubled(cooked));
  expect(breachesOf({}, change)).toContainEqual(
    expect.objectContaining({ code: 'shelf-life', slotIds: ['1-lunch'] }),
  );
});

test.each([
  ["a meal's calories", (plan) => (plan.days[0].dinner.nutrition.calories -= 2)],
  ["a meal's cost", (plan) => (plan.days[0].dinner.cost += 0.02)],
  ["a meal's servings", (plan) => (plan.days[0].dinner.servings = 3)],
  ["a day's total", (plan) => (plan.days[0].totals.sodium -= 10)],
  ['a line left off the list', (plan) => plan.groceryList.pop()],
  ['a package too few', (plan) => (plan.groceryList[0].packages -= 1)],
  ['the total', (plan) => (plan.totalCost -= 0.01)],
  ['the overage', (plan) => (plan.metadata.overBudgetBy = 1)],
])('catches a wrong figure: %s', (_, tamper) => {
  const tampered = structuredClone(content);
  tamper(tampered);
  expect(checkPlan(tampered, basis)).toContainEqual(expect.objectContaining({ code: 'figures' }));
});
