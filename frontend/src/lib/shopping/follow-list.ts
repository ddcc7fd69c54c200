import type { ListEvent, ShoppingList } from '@larder/contracts';
import { isOffline } from '../offline/connection.ts';

const RETRY_MS = 5000;

interface Listeners {
  /** Null when the plan was deleted or the link revoked. */
  onList: (list: ShoppingList | null) => void;
  /** A stream never says why it was refused, but a plain request does. */
  onRefused: () => void;
}

/** Follows a list while the page is on screen, and returns how to stop. */
export function followList(
  listPath: string,
  known: ShoppingList | null,
  { onList, onRefused }: Listeners,
) {
  let latest = known;
  const stopped = new AbortController();
  let source: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function disconnect() {
    clearTimeout(retry);
    source?.close();
  }

  function stop() {
    stopped.abort();
    disconnect();
  }

  function connect() {
    disconnect();
    // Over HTTP/1.1, the streams of six background tabs would block every other request.
    if (document.hidden || !navigator.onLine) return;
    source = new EventSource(`${listPath}/events?planRevision=${latest?.planRevision ?? 0}`);
    source.onmessage = ({ data }: MessageEvent<string>) => {
      const event = JSON.parse(data) as ListEvent | null;
      latest = event && { items: latest?.items ?? [], ...event };
      isOffline.set(false);
      if (!latest) stop();
      onList(latest);
    };
    source.onerror = () => {
      if (source?.readyState !== EventSource.CLOSED) return;
      retry = setTimeout(connect, RETRY_MS);
      onRefused();
    };
  }

  document.addEventListener('visibilitychange', connect, stopped);
  addEventListener('online', connect, stopped);
  addEventListener('offline', connect, stopped);
  connect();
  return stop;
}
