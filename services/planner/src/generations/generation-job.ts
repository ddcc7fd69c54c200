import type { GenerationEvent, GenerationStep } from '@larder/contracts';
import {
  SECONDS_BUCKETS,
  acknowledgeJob,
  isOutage,
  meter,
  type Logger,
  type Publisher,
  type Relay,
} from '@larder/service-kit';
import type { Knex } from 'knex';
import { storeRegenerated } from '../edits/regeneration.ts';
import { findSupplies } from '../household/pantry.store.ts';
import { CATALOG_DOWN_NOTE, recipeChoicesOf } from '../household/plan-context.ts';
import { findLatestDinnerIds, insertPlan } from '../plans/plan.store.ts';
import type { MadePlan, MakePlan } from '../writing/plan-writer.ts';
import { recordUsage } from '../writing/usage.store.ts';
import {
  beginAttempt,
  claimToFinish,
  recordOutcome,
  type Generation,
  type Outcome,
} from './generation.store.ts';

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
const plansMade = meter.createCounter('larder_plans_total', {
  description: 'Plans made, by the source of their recipes and why no model wrote them',
});

interface Dependencies {
  db: Knex;
  logger: Logger;
  relay: Relay;
  progress: Publisher<GenerationEvent>;
  makePlan: MakePlan;
}

export function createGenerationJob({ db, logger, relay, progress, makePlan }: Dependencies) {
  async function plan(
    { userId, input: { context, regeneration, ...input } }: Generation,
    onStep: (step: GenerationStep) => void,
  ) {
    // A seed that the caller chose must give the same plan again, whatever came before it.
    const isRepeatable = input.request.seed !== undefined;
    const [supplies, avoidIds] = await Promise.all([
      findSupplies(db, userId),
      isRepeatable ? [] : findLatestDinnerIds(db, userId),
    ]);
    const made = await makePlan(
      userId,
      { ...input, ...supplies, ...recipeChoicesOf(context), avoidIds, ...regeneration?.keep },
      onStep,
    );
    if (made.result.ok && !context) made.result.content.metadata.notes.push(CATALOG_DOWN_NOTE);
    return made;
  }

  /** The step is repeated for a page that starts to listen late, as after a reload. */
  async function attempt(generation: Generation): Promise<MadePlan | undefined> {
    if (generation.attempts > MAX_ATTEMPTS) return undefined;
    let step: GenerationStep = 'planning';
    const announce = () => {
      progress.publish(generation.id, { state: 'running', step });
    };
    const repeating = setInterval(announce, REPEAT_STEP_MS);
    try {
      return await plan(generation, (next) => {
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
    made: MadePlan | undefined,
  ): Promise<Outcome> {
    if (!made) return BROKEN;
    const { result, usage } = made;
    if (!result.ok) return { state: 'failed', status: 422, error: result.refusal };
    const outcome: Outcome = input.regeneration
      ? await storeRegenerated(trx, userId, input.regeneration, result)
      : {
          state: 'done',
          planId: await insertPlan(trx, userId, { ...result, request: input.request }),
        };
    if (usage)
      await recordUsage(trx, userId, outcome.state === 'done' ? outcome.planId : null, usage);
    return outcome;
  }

  return async function generate({ generationId }: { generationId: string }) {
    const startedAt = performance.now();
    const generation = await beginAttempt(db, generationId);
    if (!generation) return;
    const made = await attempt(generation);

    const outcome = await db.transaction(async (trx) => {
      if (!(await claimToFinish(trx, generationId))) return undefined;
      const stored = await store(trx, generation, made);
      await recordOutcome(trx, generationId, stored);
      await acknowledgeJob(trx, generationId);
      return stored;
    });
    if (!outcome) return;
    progress.publish(generationId, outcome);
    relay.wake();
    if (outcome.state === 'done' && made?.result.ok) {
      const { source, reason } = made.result.content.metadata;
      plansMade.add(1, { source, reason: reason ?? 'none' });
    }
    duration.record((performance.now() - startedAt) / 1000, {
      result: outcome.state === 'done' ? 'plan' : outcome.error.code,
    });
  };
}
