import { setTimeout as pause } from 'node:timers/promises';
import { GENERATION_WAIT_MS } from '@larder/contracts';
import { ApiClient, type ApiReply } from '../testing/api-client.ts';

const RETRY_MS = 200;
const GIVE_UP_MS = 120_000;
const DEADLINE_MS = GENERATION_WAIT_MS + 5000;

/** What the callers saw of the outages. */
export interface Observations {
  unavailableMs: number[];
  slowestMs: number;
  faults: string[];
}

/** Repeats a call through an outage, as a user would, and notes any answer that breaks a promise. */
export class PatientClient extends ApiClient {
  readonly #seen: Observations;

  constructor(baseUrl: string, seen: Observations) {
    super(baseUrl);
    this.#seen = seen;
  }

  override async request<Body>(...call: Parameters<ApiClient['request']>): Promise<ApiReply<Body>> {
    const seen = this.#seen;
    const name = `${call[0]} ${call[1]}`;
    const giveUpAt = Date.now() + GIVE_UP_MS;
    while (Date.now() < giveUpAt) {
      const startedAt = performance.now();
      const reply = await super.request<Body>(...call).catch(() => undefined);
      const ms = performance.now() - startedAt;
      seen.slowestMs = Math.max(seen.slowestMs, ms);
      if (ms > DEADLINE_MS) seen.faults.push(`${name} took ${Math.round(ms)} ms.`);
      if (reply && reply.status < 500) return reply;
      if (reply?.status === 503) seen.unavailableMs.push(ms);
      else if (reply) seen.faults.push(`${name} answered ${reply.status}.`);
      await pause(RETRY_MS);
    }
    throw new Error(`${name} did not recover.`);
  }
}
