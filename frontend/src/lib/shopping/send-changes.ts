import { toast } from '../../components/ui/toast.ts';
import { errorMessage, isApiFailure } from '../api-error.ts';
import type { ApiDispatch } from '../api.ts';
import { acceptList, listApi } from './list-api.ts';
import { forgetChanges, toRequest, unsentChanges, type UnsentChange } from './unsent-changes.ts';

const BATCH_SIZE = 200;
const RETRY_MS = 4000;

type Outcome = 'settled' | 'retry' | 'needsAccess';

let sending: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

async function sendBatch(
  dispatch: ApiDispatch,
  listPath: string,
  batch: UnsentChange[],
): Promise<Outcome> {
  const { data, error } = await dispatch(
    listApi.endpoints.changeList.initiate(
      { listPath, changes: toRequest(batch) },
      { track: false },
    ),
  );
  const status = isApiFailure(error) ? error.status : 0;
  if (data || status === 404) {
    dispatch(acceptList(listPath, data ?? null));
    forgetChanges(batch);
    return 'settled';
  }
  if (status === 400) {
    // A refused item must not take the ticks of its batch with it.
    const additions = batch.filter(({ kind }) => kind === 'add');
    forgetChanges(additions.length > 0 ? additions : batch);
    toast({
      title: 'A change to your list was not saved',
      description: errorMessage(error),
      variant: 'destructive',
    });
    return 'settled';
  }
  return status === 401 || status === 402 ? 'needsAccess' : 'retry';
}

async function sendAll(dispatch: ApiDispatch) {
  const stuck = new Map<string, Outcome>();
  const nextPath = () => unsentChanges().find(({ listPath }) => !stuck.has(listPath))?.listPath;
  for (let path = nextPath(); path && navigator.onLine; path = nextPath()) {
    const batch = unsentChanges().filter(({ listPath }) => listPath === path);
    const outcome = await sendBatch(dispatch, path, batch.slice(0, BATCH_SIZE));
    if (outcome !== 'settled') stuck.set(path, outcome);
  }
  // Changes that wait for a sign-in are sent when a list is next opened.
  if (nextPath() || [...stuck.values()].includes('retry')) {
    retry = setTimeout(() => void sendChanges(dispatch), RETRY_MS);
  }
}

/** Sends what is unsent, one request at a time, and keeps trying until the server has it all. */
export function sendChanges(dispatch: ApiDispatch) {
  clearTimeout(retry);
  sending ??= sendAll(dispatch).finally(() => {
    sending = undefined;
  });
  return sending;
}
