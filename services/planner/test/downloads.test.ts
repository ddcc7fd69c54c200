import { planRequestSchema } from '@larder/contracts';
import { loadCatalogue, loadLibrary } from '@larder/food';
import { assemblePlan, findAllergyConflicts } from '@larder/planning';
import { listAsTable } from '../src/exports/list-table.ts';
import { planAsCalendar } from '../src/exports/plan-calendar.ts';
import { planAsText } from '../src/exports/plan-text.ts';

const forFour = {
  ...loadLibrary()[0],
  name: 'Skillet',
  description: '',
  tags: [],
  servings: 4,
  lines: [{ key: 'beef', ingredientId: 'ground-beef', amount: 1, unit: 'lb' }],
  steps: ['Brown {+beef}.'],
};
const { content } = assemblePlan({
  request: planRequestSchema.parse({ timeframe: 'daily', meals: { dinner: true }, peopleCount: 6 }),
  startDate: '2027-01-04',
  meals: [{ day: 0, meal: 'dinner', recipe: forFour, batch: 6 / 4, salt: 1, leftoverShare: 0 }],
  skipped: [],
  pantryGrams: {},
  prices: [],
  ingredients: [loadCatalogue().get('ground-beef')],
  authorship: { writtenIds: [] },
});
const plan = { ...content, id: 1, revision: 1, name: 'Monday', allergyConflicts: [] };
const list = { items: content.groceryList, ownItems: [], tickedIds: [], tripDates: ['2027-01-04'] };
const calendarOf = (shown) =>
  planAsCalendar(shown, list, 'http://localhost').replaceAll('\r\n ', '');

test('1 lb of beef for 4 is 1½ lb for 6 in every download', () => {
  for (const download of [planAsText(plan, list), calendarOf(plan)]) {
    expect(download).toContain('- 1½ lb ground beef');
    expect(download).toContain('Brown 1½ lb ground beef.');
    expect(download).toContain('(uses 1½ lb)');
  }
  expect(listAsTable(list)).toContain(',1½ lb,');
});

test('the text and the calendar warn of an allergy declared since', () => {
  const allergyConflicts = findAllergyConflicts(content, { allergies: ['alpha-gal'] });
  const flagged = { ...plan, allergyConflicts };
  for (const download of [planAsText(flagged, list), calendarOf(flagged)]) {
    expect(download).toContain('Allergy warning: Skillet contains ground beef');
  }
});

test('a leftover lunch is one dish to take out, not its raw ingredients again', () => {
  const [day] = plan.days;
  const lunch = { ...day.dinner, slotId: '0-lunch', leftoverOf: '0-dinner' };
  const withLeftover = { ...plan, days: [{ ...day, lunch, dinner: undefined }] };
  for (const download of [planAsText(withLeftover, list), calendarOf(withLeftover)]) {
    expect(download).toMatch(/- 6 servings of Skillet\\?, set aside from yesterday's dinner/);
    expect(download).not.toContain('- 1½ lb ground beef');
  }
});
