import { clear, createStore, del, delMany, entries, get, set } from 'idb-keyval';
import { deviceValue } from './device-storage.ts';

/** The queries whose replies are copied to the device, each with the tag that refreshes it. */
export const COPIED_QUERIES = new Map([
  ['currentUser', 'User'],
  ['preferences', 'Preferences'],
  ['plan', 'Plan'],
  ['groceryList', 'GroceryList'],
] as const) as ReadonlyMap<string, 'User' | 'Preferences' | 'Plan' | 'GroceryList'>;

const MAX_COPIES = 40;

interface Copy {
  ownerId: number | null;
  savedAt: number;
  data: unknown;
}

/** Whose copies the device holds. With nobody signed in, it holds only lists shared by link. */
export const copiesOwner = deviceValue<number>('owner');

const table = createStore('larder', 'copies');
/** Where storage is blocked or full, the app works online only. */
const ignoreFailure = (work: () => Promise<unknown>) =>
  Promise.resolve()
    .then(work)
    .catch(() => undefined);

export async function findCopy(key: string) {
  const copy = (await ignoreFailure(() => get(key, table))) as Copy | undefined;
  return copy?.ownerId === copiesOwner.read() ? copy.data : undefined;
}

export const saveCopy = (key: string, ownerId: number | null, data: unknown) =>
  ignoreFailure(() => set(key, { ownerId, savedAt: Date.now(), data } satisfies Copy, table));

export const deleteCopy = (key: string) => ignoreFailure(() => del(key, table));

export const deleteAllCopies = () => ignoreFailure(() => clear(table));

export const deleteOldCopies = () =>
  ignoreFailure(async () => {
    const old = (await entries<string, Copy>(table))
      .filter(([key]) => !key.endsWith('(undefined)'))
      .sort(([, a], [, b]) => b.savedAt - a.savedAt)
      .slice(MAX_COPIES);
    await delMany(
      old.map(([key]) => key),
      table,
    );
  });
