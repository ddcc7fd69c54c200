import type { ListChanges, OwnItem, ShoppingList } from '@larder/contracts';
import { createObservable } from '../observable.ts';
import { deviceValue } from '../offline/device-storage.ts';
import { onSessionEnd } from '../session.ts';

export type ListChange =
  | { kind: 'tick'; itemId: string; ticked: boolean }
  | { kind: 'add'; item: OwnItem }
  | { kind: 'remove'; itemId: OwnItem['id'] };

export type UnsentChange = ListChange & {
  listPath: string;
  madeAt: number;
  origin: { deviceId: string; sequence: number };
};

interface Outbox {
  deviceId: string;
  lastSequence: number;
  changes: UnsentChange[];
}

const MAX_AGE_MS = 365 * 86_400_000;
const NONE: UnsentChange[] = [];

const stored = deviceValue<Outbox>('list-changes');
const outbox = createObservable(stored.read());
stored.onChangeInOtherTab(outbox.set);
onSessionEnd(() => outbox.set(null));

function update(change: (current: Outbox) => Outbox) {
  const next = change(
    stored.read() ??
      outbox.get() ?? { deviceId: crypto.randomUUID(), lastSequence: 0, changes: [] },
  );
  stored.write(next);
  outbox.set(next);
}

export const unsentChanges = () => outbox.get()?.changes ?? NONE;
export const useUnsentChanges = () => outbox.useValue()?.changes ?? NONE;

/** On the device before it returns, so a reload in the next instant loses nothing. */
export function recordChange(listPath: string, change: ListChange) {
  const isSuperseded = (old: UnsentChange) =>
    old.listPath === listPath &&
    old.kind === 'tick' &&
    change.kind === 'tick' &&
    old.itemId === change.itemId;
  update(({ deviceId, lastSequence, changes }) => ({
    deviceId,
    lastSequence: lastSequence + 1,
    changes: [
      ...changes.filter((old) => !isSuperseded(old)),
      { ...change, listPath, madeAt: Date.now(), origin: { deviceId, sequence: lastSequence + 1 } },
    ],
  }));
}

export function forgetChanges(settled: UnsentChange[]) {
  if (!outbox.get()) return;
  const sequences = new Set(settled.map(({ origin }) => origin.sequence));
  update((current) => ({
    ...current,
    changes: current.changes.filter(({ origin }) => !sequences.has(origin.sequence)),
  }));
}

export function toRequest(changes: UnsentChange[]): ListChanges {
  const request: ListChanges = { ticks: [], addItems: [], removeItemIds: [] };
  for (const change of changes) {
    if (change.kind === 'add') request.addItems.push(change.item);
    else if (change.kind === 'remove') request.removeItemIds.push(change.itemId);
    else {
      const { itemId, ticked, origin, madeAt } = change;
      const ageMs = Math.min(Math.max(Date.now() - madeAt, 0), MAX_AGE_MS);
      request.ticks.push({ itemId, ticked, origin, ageMs });
    }
  }
  return request;
}

/** The list as it will be once the server has these changes. */
export function withChanges(list: ShoppingList, changes: ListChange[]): ShoppingList {
  const tickedIds = new Set(list.tickedIds);
  const ownItems = new Map(list.ownItems.map((item) => [item.id, item]));
  for (const change of changes) {
    if (change.kind === 'add') ownItems.set(change.item.id, change.item);
    else if (change.kind === 'remove') ownItems.delete(change.itemId);
    else if (change.ticked) tickedIds.add(change.itemId);
    else tickedIds.delete(change.itemId);
  }
  return { ...list, tickedIds: [...tickedIds], ownItems: [...ownItems.values()] };
}
