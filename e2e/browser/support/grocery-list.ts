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
