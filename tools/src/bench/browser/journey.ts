import type { Page } from 'playwright-core';
import type { Goal } from './stopwatch.ts';

type Action = (page: Page) => Promise<unknown>;

/** A feature, what leads up to it untimed, the timed action, and its result on screen. */
type Step = [name: string, before: Action[], act: Action, goal: Goal];

const click =
  (role: Parameters<Page['getByRole']>[0], name: string | RegExp, within = 'body'): Action =>
  (page) =>
    page.locator(within).getByRole(role, { name, exact: true }).first().click();
const press = (name: string | RegExp, within?: string) => click('button', name, within);
const openTab = (name: string) => click('tab', name);
const choose = (name: string | RegExp) => click('menuitem', name);
const type =
  (label: string | RegExp, text: string): Action =>
  (page) =>
    page.getByLabel(label, { exact: true }).fill(text);

const shows = (selector: string, text?: string): Goal => ({ selector, text });
const changes = (selector: string): Goal => ({ selector, changes: true });

const DIALOG = '[role=dialog]';
const DINNER = 'section[aria-label=Dinner]';
const DINNER_NAME = `${DINNER} h4`;
const PLAN_CARD = 'li a[href*="plan="]';
const DAY_TAB = '[role=tablist][aria-label=Days] [role=tab]';
export const closeDialog = press('Close', DIALOG);
const dinnerMenu = press(/^More for /, DINNER);

export const SPEND_BAR = 'p[aria-atomic]';
export const tickNext: Action = (page) =>
  page.locator('li').getByRole('checkbox', { checked: false }).first().click();

const RECIPE = `Sunday Lentil Soup
Serves 4
Total time: 40 minutes
1 cup lentils
2 carrots, diced
1 (14.5 oz) can diced tomatoes
Simmer until soft.`;

/** From a filled-in login form, for someone whose latest plan has two days or more. */
export const ARRIVING: Step[] = [
  ['Log in, to the latest plan', [], press('Login'), shows(DINNER_NAME)],
  ['Change day', [], (page) => page.locator(DAY_TAB).nth(1).click(), changes(DINNER_NAME)],
  ['History', [], openTab('Meal Plans'), shows(PLAN_CARD)],
];

/** From the history. It ends with the share dialog open. */
// prettier-ignore
export const USING_A_PLAN: Step[] = [
  ['Open a plan', [], (page) => page.locator(PLAN_CARD).nth(1).click(), shows(DINNER_NAME)],
  ['Swap: see suggestions', [], press(/^Swap /, DINNER), shows('[aria-label="Suggested meals"]')],
  ['Swap: apply one', [], press(/^Choose/), changes(DINNER_NAME)],
  ["Open a meal's menu", [], dinnerMenu, shows('[role=menuitem]', 'Skip')],
  ['Skip a meal', [], choose('Skip this meal'), changes(DINNER_NAME)],
  ['Undo', [], press('Undo', 'article'), changes(DINNER_NAME)],
  ['Move a meal', [dinnerMenu, choose('Move to…'), click('radio', 'Lunch')], press(/lunch/, DIALOG), changes(DINNER_NAME)],
  ['Favourite a recipe', [], press(/^Favorite /, DINNER), shows(`${DINNER} [aria-label^=Favorite][aria-pressed=true]`)],
  ['Cook mode', [], press('Cook', DINNER), shows(DIALOG, 'Step 1 of')],
  ['Charts', [closeDialog], press('Nutrition and spending charts'), shows('figure', 'Where the money goes')],
  ['Export a calendar', [press(/^Options for /)], choose(/^Add to calendar/), shows('[data-downloaded]')],
  ['Store search', [openTab('Find Stores'), type('Zip code', '67501')], press('Search'), shows('h3', '[0-9] stores near')],
  ['Open the list, to its last row', [], press('View list'), shows(`${DIALOG} ${SPEND_BAR}`)],
  ['Tick', [], tickNext, changes(SPEND_BAR)],
  ['Add an own item', [type('Item to add', 'Dish soap')], press('Add item'), shows('li', 'Dish soap')],
  ['Correct a price', [press(/^Details of /), press('Correct price'), type(/^Your price/, '0.11')], press('Save price'), shows('li p', '0\\.11')],
  ['Create a share link', [press('Share list')], press('Create link'), shows(`${DIALOG} input[readonly]`)],
];

/** From the open list. */
// prettier-ignore
export const THE_OTHER_TABS: Step[] = [
  ['Open the pantry', [closeDialog], openTab('Pantry'), shows('input[type=search]')],
  ['Stock the pantry', [type('Add a food', 'lentils'), press(/lentils/i)], press('Save to pantry'), shows('[aria-label="Foods at home"]')],
  ['Favourite plans', [], openTab('Favorite Plans'), shows(PLAN_CARD)],
  ['Favourite recipes', [], openTab('Favorite Recipes'), shows('li button', 'View Recipe')],
  ['Open the recipes', [], openTab('Recipes'), shows('button', 'Show more')],
  ['Recipe search', [], type('Search recipes', 'lentil'), changes('li h3')],
  ['Paste an own recipe, to its figures', [press('Add a recipe'), type('Recipe text', RECIPE)], press('Read recipe'), shows(DIALOG, 'Per serving:')],
  ['Save an own recipe', [], press('Save recipe'), shows('li h3', 'Sunday Lentil Soup')],
  ['Generate a plan', [openTab('Generate Meal Plan')], press('Generate Meal Plan'), shows('[role=status]', 'plan is ready')],
  ['Account page', [press(/User menu/)], choose('My Account'), shows('main', 'Subscription Active')],
];
