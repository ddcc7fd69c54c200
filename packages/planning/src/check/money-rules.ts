import { buildGroceryList } from '@larder/food';
import { dollars } from '../wording.ts';
import { breach, type Breach } from './breach.ts';
import type { Inspection } from './inspection.ts';

const cents = (amount: number) => Math.round(amount * 100);

/** Shops for the plan again: for shelf life, the budget, and a list that matches its recipes. */
export function* checkShopping(inspection: Inspection): Generator<Breach> {
  const { content, basis, request, plates, catalogue } = inspection;
  const list = buildGroceryList(
    plates.map(({ shown, cookedOnDay }) => ({
      id: shown.slotId,
      day: cookedOnDay,
      ingredients: shown.ingredients,
    })),
    catalogue,
    { pantryGrams: basis.pantryGrams, buyStaples: request.buyStaples },
  );

  for (const { name, mealId, keepsDays } of list.breaches) {
    const title = plates.find(({ shown }) => shown.slotId === mealId)?.title ?? 'A meal';
    const message = `${title} needs ${name}, which would be past its ${keepsDays} days of shelf life.`;
    yield breach('shelf-life', message, [mealId]);
  }

  const overCents = Math.max(0, list.totalCents - cents(request.budget));
  if (overCents > 0) {
    yield breach('budget', `The groceries are ${dollars(overCents / 100)} over the budget.`);
  }

  const shown = new Map(content.groceryList.map((item) => [item.id, item]));
  const listMatches =
    content.groceryList.length === list.items.length &&
    list.items.every(({ id, grams, packages, costCents }) => {
      const item = shown.get(id);
      return (
        item?.packages === packages &&
        Math.abs(item.grams - grams) < 0.011 &&
        cents(item.estimatedCost) === costCents
      );
    });
  if (!listMatches) yield breach('figures', 'The grocery list does not match the recipes.');
  if (
    cents(content.totalCost) !== list.totalCents ||
    cents(content.metadata.overBudgetBy) !== overCents
  ) {
    yield breach('figures', 'The total does not match the grocery list.');
  }
}
