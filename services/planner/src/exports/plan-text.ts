import type { Plan, PlanDay, ShoppingList } from '@larder/contracts';
import { labelledMeals } from '../plans/plan-outline.ts';
import {
  allergyWarnings,
  dollars,
  groceryLine,
  longDate,
  nutritionLine,
  recipeLines,
  sectionOf,
} from './wording.ts';

const heading = (text: string, rule: string) => ['', text, rule.repeat(Math.min(text.length, 72))];

function summaryLines({
  name,
  description,
  totalCost,
  usedCost,
  metadata,
  allergyConflicts,
}: Plan) {
  const { peopleCount, budget } = metadata.requestData;
  const unchecked = metadata.allergyReadings.filter(({ status }) => status === 'unchecked');
  return [
    name,
    description,
    '',
    ...(metadata.overBudgetBy > 0 ? [`Over budget by ${dollars(metadata.overBudgetBy)}.`] : []),
    `For ${peopleCount} ${peopleCount === 1 ? 'person' : 'people'}: ${dollars(totalCost)} at the checkout, of a ${dollars(budget)} budget. The food eaten costs ${dollars(usedCost)}.`,
    ...allergyWarnings(allergyConflicts),
    ...unchecked.map(({ tag }) => `Not checked, only matched as a word: ${tag}`),
    ...metadata.notes.map((note) => `Note: ${note}`),
    'Prices are national estimates. Always read the labels for allergens.',
  ];
}

function dayLines(day: PlanDay) {
  const meals = labelledMeals(day);
  return [
    ...heading(longDate(day.date), '='),
    meals.length > 0 ? `Per person: ${nutritionLine(day.totals)}` : 'Not planned',
    ...day.reminders,
    ...meals.flatMap(({ label, meal }) => [
      ...heading(`${label}: ${meal.name}`, '-'),
      ...recipeLines(meal),
    ]),
  ];
}

export function tripLines({ items, ownItems, tickedIds }: ShoppingList, trip: number) {
  const box = (id: string) => (tickedIds.includes(id) ? '[x]' : '[ ]');
  const staplesLast = items
    .filter((item) => item.trip === trip)
    .toSorted((a, b) => Number(a.staple) - Number(b.staple));
  const own = ownItems.filter((item) => item.trip === trip);
  return [
    ...[...Map.groupBy(staplesLast, sectionOf)].flatMap(([section, inSection]) => [
      '',
      section,
      ...inSection.map((item) => `${box(item.id)} ${groceryLine(item)}`),
    ]),
    ...(own.length > 0
      ? ['', 'Your own items', ...own.map(({ id, text }) => `${box(id)} ${text}`)]
      : []),
  ];
}

export function planAsText(plan: Plan, list: ShoppingList) {
  const { staplesExtraCost } = plan.metadata;
  return [
    ...summaryLines(plan),
    ...plan.days.flatMap(dayLines),
    ...list.tripDates.flatMap((date, index) => [
      ...heading(`Grocery list for ${longDate(date)}`, '='),
      ...tripLines(list, index + 1),
    ]),
    '',
    `Total: ${dollars(plan.totalCost)}`,
    ...(staplesExtraCost > 0
      ? [
          `Staples are charged for the share used. Buying them all new would add ${dollars(staplesExtraCost)}.`,
        ]
      : []),
    '',
  ].join('\n');
}
