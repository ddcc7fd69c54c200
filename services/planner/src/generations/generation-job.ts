import type { GenerationEvent, GenerationStep } from '@larder/contracts';
import type { PlanResult } from '@larder/planning';
import {
  SECONDS_BUCKETS,
  acknowledgeJob,
  inSpan,
  isOutage,
  meter,
  type Broadcast,
  type Logger,
  type Relay,
} from '@larder/service-kit';
import type { Knex } from 'knex';
import { findSupplies } from '../household/pantry.store.ts';
import { CATALOG_DOWN_NOTE, recipeChoicesOf } from '../household/plan-context.ts';
import { findLatestDinnerIds, insertPlan } from '../plans/plan.store.ts';
import {
  beginAttempt,
  claimToFinish,
  recordOutcome,
  type Generation,
  type Outcome,
} from './generation.store.ts';
import type { Solve } from './solver-pool.ts';

// A request that kills its worker must not go on to kill every other.
const MAX_ATTEMPTS = 8;
const REPEAT_STEP_MS = 500;
const BROKEN: Outcome = {
  state: 'failed',
  status: 500,
  error: {
    code: 'internal',
    message: "We couldn't create your meal plan. Please try again later.",
  },
};

const duration = meter.createHistogram('larder_generation_duration_seconds', {
  description: 'Time to make a plan, by result',
  advice: SECONDS_BUCKETS,
});

interface Dependencies {
  db: Knex;
  logger: Logger;
  relay: Relay;
  progress: Broadcast<GenerationEvent>;
  solve: Solve;
}

export function createGenerationJob({ db, logger, relay, progress, solve }: Dependencies) {
  async function makePlan(
    { userId, input: { context, ...input } }: Generation,
    onStep: (step: GenerationStep) => void,
  ) {
    // A seed that the caller chose must give the same plan again, whatever came before it.
    const isRepeatable = input.request.seed !== undefined;
    const [supplies, avoidIds] = await Promise.all([
      findSupplies(db, userId),
      isRepeatable ? [] : findLatestDinnerIds(db, userId),
    ]);
    const result = await inSpan('solve', () =>
      solve({ ...input, ...supplies, ...recipeChoicesOf(context), avoidIds }, onStep),
    );
    if (result.ok && !context) result.content.metadata.notes.push(CATALOG_DOWN_NOTE);
    return result;
  }

  /** The step is repeated for a page that starts to listen late, as after a reload. */
  async function attempt(generation: Generation): Promise<PlanResult | undefined> {
    if (generation.attempts > MAX_ATTEMPTS) return undefined;
    let step: GenerationStep = 'planning';
    const announce = () => {
      progress.publish(generation.id, { state: 'running', step });
    };
    const repeating = setInterval(announce, REPEAT_STEP_MS);
    try {
      return await makePlan(generation, (next) => {
        step = next;
        announce();
      });
    } catch (err) {
      if (isOutage(err)) throw err;
      logger.error({ err, generationId: generation.id }, 'a generation failed');
      return undefined;
    } finally {
      clearInterval(repeating);
    }
  }

  async function store(
    trx: Knex.Transaction,
    { userId, input }: Generation,
    result: PlanResult | undefined,
  ): Promise<Outcome> {
    if (!result) return BROKEN;
    if (!result.ok) return { state: 'failed', status: 422, error: result.refusal };
    return {
      state: 'done',
      planId: await insertPlan(trx, userId, { ...result, request: input.request }),
    };
  }

  return async function generate({ generationId }: { generationId: string }) {
    const startedAt = performance.now();
    const generation = await beginAttempt(db, generationId);
    if (!generation) return;
    const result = await attempt(generation);

    const outcome = await db.transaction(async (trx) => {
      if (!(await claimToFinish(trx, generationId))) return undefined;
      const stored = await store(trx, generation, result);
      await recordOutcome(trx, generationId, stored);
      await acknowledgeJob(trx, generationId);
      return stored;
    });
    if (!outcome) return;
    progress.publish(generationId, outcome);
    relay.wake();
    duration.record((performance.now() - startedAt) / 1000, {
      result: outcome.state === 'done' ? 'plan' : outcome.error.code,
    });
  };
}
