import { hash, randomInt, randomUUID } from 'node:crypto';
import {
  jobs,
  type GenerationEvent,
  type PlanRequest,
  type RecipeContext,
} from '@larder/contracts';
import {
  addJob,
  cannotBeMet,
  lockUntilCommit,
  notFound,
  tooMany,
  type Broadcast,
  type Relay,
} from '@larder/service-kit';
import type { Knex } from 'knex';
import { todayIn } from '../calendar-dates.ts';
import type { Config } from '../config.ts';
import type { Regeneration } from '../edits/regeneration.ts';
import { requireUnderstood } from '../household/food-tags.ts';
import { rememberPreferences } from '../household/preferences.store.ts';
import {
  findByKey,
  findProgress,
  insertGeneration,
  measureLoad,
  type Outcome,
} from './generation.store.ts';

// The outcome is broadcast. Looking in Postgres only makes up for a lost message.
const RECHECK_MS = 3000;
const BUSY_RETRY_SECONDS = 5;

interface Dependencies {
  db: Knex;
  config: Config;
  relay: Relay;
  progress: Broadcast<GenerationEvent>;
}

export type GenerationService = ReturnType<typeof createGenerationService>;

export function createGenerationService({ db, config, relay, progress }: Dependencies) {
  async function requireRoom(trx: Knex, userId: number) {
    const load = await measureLoad(trx, userId);
    if (load.lastHour >= config.PLANS_PER_HOUR) {
      throw tooMany(
        `You have reached the limit of ${config.PLANS_PER_HOUR} plans an hour.`,
        load.secondsUntilOneExpires ?? 1,
      );
    }
    if (load.waitingForUser >= config.MAX_WAITING_PER_USER) {
      throw tooMany(
        `You have reached the limit of ${config.MAX_WAITING_PER_USER} plans waiting at once.`,
        BUSY_RETRY_SECONDS,
      );
    }
    if (load.waitingInAll >= config.MAX_QUEUE_DEPTH) {
      throw tooMany(
        'Many plans are being made just now. Please try again shortly.',
        BUSY_RETRY_SECONDS,
      );
    }
  }

  async function requireProgress(userId: number, id: string) {
    const found = await findProgress(db, userId, id);
    if (!found) throw notFound('There is no such generation.');
    return found.outcome;
  }

  return {
    requireProgress,

    /** Returns the generation's id: that of the earlier one when the key was used before. */
    async start(
      userId: number,
      request: PlanRequest,
      context: RecipeContext | null,
      idempotencyKey?: string,
      regeneration?: Regeneration,
    ) {
      requireUnderstood(request);
      const requestHash = hash('sha256', JSON.stringify(request));
      const input = {
        request,
        context,
        regeneration,
        startDate: request.startDate ?? todayIn(request.timeZone),
        seed: request.seed ?? randomInt(2 ** 32),
      };

      const generationId = await db.transaction(async (trx) => {
        await lockUntilCommit(trx, `generations of ${userId}`);
        const earlier = idempotencyKey ? await findByKey(trx, userId, idempotencyKey) : undefined;
        if (earlier?.requestHash === requestHash) return earlier.id;
        if (earlier)
          throw cannotBeMet('This Idempotency-Key was used for a different request.', {
            code: 'idempotency_key_reused',
          });

        await requireRoom(trx, userId);
        const id = randomUUID();
        await insertGeneration(trx, { id, userId, input }, idempotencyKey, requestHash);
        if (!regeneration) await rememberPreferences(trx, userId, request);
        await addJob(
          trx,
          jobs.generation,
          { generationId: id },
          { jobId: id, lane: `generations of ${userId}` },
        );
        return id;
      });
      relay.wake();
      return generationId;
    },

    /** Resolves with the outcome, or with nothing once the signal aborts. */
    async follow(
      userId: number,
      id: string,
      signal: AbortSignal,
      onEvent?: (event: GenerationEvent) => void,
    ) {
      if (signal.aborted) return undefined;
      const { promise, resolve } = Promise.withResolvers<Outcome | undefined>();
      const giveUp = () => {
        resolve(undefined);
      };
      // Postgres may be restarting; the next look or the signal ends the wait.
      const look = () =>
        void requireProgress(userId, id).then(
          (outcome) => {
            if (outcome) resolve(outcome);
          },
          () => undefined,
        );

      const unsubscribe = progress.subscribe(id, (event) => {
        if (event.state === 'done' || event.state === 'failed') resolve(event);
        else onEvent?.(event);
      });
      const recheck = setInterval(look, RECHECK_MS);
      signal.addEventListener('abort', giveUp);
      look();
      try {
        return await promise;
      } finally {
        unsubscribe();
        clearInterval(recheck);
        signal.removeEventListener('abort', giveUp);
      }
    },
  };
}
