import type { Plan, PlanEdit } from '@larder/contracts';
import type { ToastMessage } from '../../components/ui/toast.ts';
import { countOf, formatDollars } from '../../lib/format.ts';
import { findSlot, slotLabel } from '../../lib/plan.ts';
import type { Change } from './editing-api.ts';

const NAMED_ITEMS = 3;

export function formatCostChange(dollars: number) {
  if (Math.abs(dollars) < 0.005) return 'Same cost';
  return `${dollars > 0 ? '+' : '−'}${formatDollars(Math.abs(dollars))}`;
}

function describeTotal(before: Plan, after: Plan) {
  const change = after.totalCost - before.totalCost;
  const total = formatDollars(after.totalCost);
  return change === 0
    ? `Groceries stay at ${total}.`
    : `Groceries come to ${total}, ${change > 0 ? 'up' : 'down'} ${formatDollars(Math.abs(change))}.`;
}

/** A tick outlives an edit, so someone who has shopped has to hear that they now need more. */
function describeExtraShopping(before: Plan, after: Plan) {
  const bought = new Map(
    before.groceryList.map(({ id, packages, packageGrams }) => [id, packages * packageGrams]),
  );
  const names = new Set(
    after.groceryList
      .filter(({ staple }) => !staple)
      .filter(({ id, packages, packageGrams }) => packages * packageGrams > (bought.get(id) ?? 0))
      .map(({ item }) => item),
  );
  if (names.size === 0) return null;
  const unnamed = names.size - NAMED_ITEMS;
  const named = [...names].slice(0, NAMED_ITEMS);
  const parts = unnamed > 0 ? [...named, countOf(unnamed, 'other')] : named;
  return `More to buy: ${new Intl.ListFormat('en-US').format(parts)}.`;
}

function describeLeftovers(before: Plan, after: Plan, { slotId }: PlanEdit) {
  const { leftoverFor, leftoverOf } = findSlot(before, slotId)?.meal ?? {};
  if (leftoverOf) return `${slotLabel(after, leftoverOf)} now makes no leftovers.`;
  if (!leftoverFor) return null;
  const isStillLeftOver = findSlot(after, leftoverFor)?.meal?.leftoverOf;
  return `${slotLabel(after, leftoverFor)} ${isStillLeftOver ? 'changes with it' : 'is now cooked fresh'}.`;
}

function describeDeed(before: Plan, edit: PlanEdit) {
  if (edit.type === 'lock') return edit.locked ? 'locked' : 'unlocked';
  if (edit.type === 'swap') return findSlot(before, edit.slotId)?.meal ? 'swapped' : 'added';
  return edit.type === 'move' ? 'moved' : 'skipped';
}

const sentences = (...parts: (string | null)[]) => parts.filter(Boolean).join(' ');

export function describeChange(before: Plan, after: Plan, change: Change): ToastMessage {
  const shopping = sentences(describeTotal(before, after), describeExtraShopping(before, after));
  if (change.action === 'regenerate') return { title: 'Meals replanned', description: shopping };
  if (change.action === 'undo') {
    return { title: `Undone: ${before.lastEdit ?? 'the last change'}`, description: shopping };
  }
  const { edit } = change;
  const title = `${slotLabel(before, edit.slotId)} ${describeDeed(before, edit)}`;
  if (edit.type === 'lock') return { title };
  return { title, description: sentences(describeLeftovers(before, after, edit), shopping) };
}
