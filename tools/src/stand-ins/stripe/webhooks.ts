import type { Account, Event, WebhookEndpoint } from './account.ts';
import { signEvent } from './events.ts';

const RETRY_MS = 2000;
const LOCAL_HOSTS = ['localhost', '127.0.0.1'];

const wants = ({ url, enabled_events: types }: WebhookEndpoint, { type }: Event) =>
  types.includes(type) && LOCAL_HOSTS.includes(new URL(url).hostname);

/** Sends events to the endpoints on this machine, again and again until they answer 2xx. */
export function startWebhooks(account: Account, onChange: () => void) {
  const stopped = new AbortController();
  let isSending = false;

  const post = ({ url, secret = '' }: WebhookEndpoint, event: Event) =>
    fetch(url, {
      method: 'POST',
      redirect: 'manual',
      signal: AbortSignal.any([stopped.signal, AbortSignal.timeout(10_000)]),
      ...signEvent(event, secret),
    }).then(
      async (response) => (await response.arrayBuffer().catch(() => null)) && response.ok,
      () => false,
    );

  async function send() {
    if (isSending) return;
    isSending = true;
    for (let event; (event = account.undelivered[0]);) {
      const due = event;
      const endpoints = account.webhookEndpoints.filter((endpoint) => wants(endpoint, due));
      const accepted = await Promise.all(endpoints.map((endpoint) => post(endpoint, due)));
      if (!accepted.every(Boolean)) break;
      account.undelivered.shift();
      onChange();
    }
    isSending = false;
  }
  const retries = setInterval(() => void send(), RETRY_MS);

  return {
    flush() {
      for (const owner of Object.values(account.customers))
        if (!owner.holdsEvents) account.undelivered.push(...owner.events.splice(0));
      void send();
    },
    stop() {
      clearInterval(retries);
      stopped.abort();
    },
  };
}
