import { openNewPlan, scrollToList } from './dashboard.ts';

/** A plan that has not begun opens on its first day and trip, whenever the test runs. */
export const FIXED_PLAN = { startDate: '2099-01-05' };

/** Like `openNewPlan`, with the same plan on every run, and the whole of its list drawn. */
export async function openNewList(browser, stack, { request, ...options }) {
  const opened = await openNewPlan(browser, stack, {
    request: { ...FIXED_PLAN, ...request },
    ...options,
  });
  await showList(opened.page);
  return opened;
}

export async function showList(page) {
  await scrollToList(page);
  await listPanel(page).getByText('left to spend').waitFor();
}

export const listPanel = (page) => page.getByRole('tabpanel', { name: 'Grocery List' });

/** The row of one of a plan's grocery items. */
export const itemRow = (page, { item }) =>
  page
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: `Details of ${item}`, exact: true }) });

export const boxOf = (page, item) => itemRow(page, item).getByRole('checkbox');

export const tickedBoxes = (page) =>
  page.getByRole('listitem').getByRole('checkbox', { checked: true });

export const tickedOnServer = async (user, plan) =>
  (await user.api.get(`/api/meal-plans/${plan.id}/list`)).body.tickedIds.toSorted();
