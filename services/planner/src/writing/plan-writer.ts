import { setTimeout as pause } from 'node:timers/promises';
import type { GenerationStep, PlanMetadata } from '@larder/contracts';
import type { Recipe } from '@larder/food';
import type { PlanInput, PlanResult } from '@larder/planning';
import { meter, type Logger } from '@larder/service-kit';
import type { Knex } from 'knex';
import type { SolverPool } from '../generations/solver-pool.ts';
import type { Brief } from './briefs/brief.ts';
import { createModelClient } from './model-client.ts';
import type { ModelConfig } from './model-settings.ts';
import type { Verdict } from './replies/verify-reply.ts';
import { microdollarsOf, type Usage } from './usage.ts';
import { countWrittenPlans, holdSpending, settleSpending } from './usage.store.ts';
import { mostTokensFor, writeRecipes } from './write-recipes.ts';

/** Kept back from the deadline for storing the plan. */
const STORING_MS = 500;
const LEAST_SOLVING_MS = 1500;
const LATE_STEPS: readonly GenerationStep[] = ['budget', 'groceries', 'finalizing'];

const writtenRecipes = meter.createCounter('larder_written_recipes_total', {
  description: 'Model calls, by result: accepted, or why not',
});
const modelCost = meter.createCounter('larder_model_cost_dollars_total', {
  description: 'What the model has cost, at the configured prices',
});
modelCost.add(0);

type Plan = Extract<PlanResult, { ok: true }>;

export interface MadePlan {
  result: PlanResult;
  usage?: Usage;
}

export type MakePlan = (
  userId: number,
  input: PlanInput,
  onStep: (step: GenerationStep) => void,
) => Promise<MadePlan>;

export interface WriterDependencies {
  db: Knex;
  logger: Logger;
  config: ModelConfig;
  pool: SolverPool;
}

const withReason = ({ content, basis }: Plan, reason: PlanMetadata['reason']): Plan => ({
  ok: true,
  content: { ...content, metadata: { ...content.metadata, reason } },
  basis: { ...basis, authorship: { ...basis.authorship, reason } },
});

/** Written recipes are never worth money over the budget, or a rule that the library could keep. */
const isNoWorse = ({ content: { metadata } }: Plan, { content: { metadata: draft } }: Plan) =>
  metadata.overBudgetBy <= draft.overBudgetBy && metadata.notes.length <= draft.notes.length;

/** Makes a plan from the library, then has the model write in its place. The draft is the fallback. */
export function createPlanWriter({ db, logger, config, pool }: WriterDependencies): MakePlan {
  const client = createModelClient(config, logger);
  const model = config.OPENAI_MODEL;

  async function write(input: PlanInput, briefs: Brief[], endsAt: number) {
    const { request, neverAgainIds = [], ownRecipes = [], locked = [] } = input;
    const kept = locked.map(({ recipe }) => recipe);
    const taken = [...neverAgainIds, ...ownRecipes.map(({ name }) => name)];
    const { recipes, tokens, results } = await writeRecipes(client, {
      briefs,
      endsAt,
      verify: (text, { meal, targets }, accepted) =>
        pool
          .verifyReply({
            text,
            brief: { meal, targets },
            request,
            others: [...kept, ...accepted],
            taken,
          })
          .catch((): Verdict => {
            // The error stays out: it may quote the reply.
            logger.error('a reply could not be verified');
            return { objections: [{ code: 'invalid-shape', message: 'It could not be read.' }] };
          }),
    });
    const usage = { model, tokens, results, costMicrodollars: microdollarsOf(tokens, config) };
    for (const [result, count] of Object.entries(results)) writtenRecipes.add(count, { result });
    modelCost.add(usage.costMicrodollars / 1e6);
    logger[recipes.length > 0 ? 'info' : 'warn'](usage, 'asked the model for recipes');
    return { recipes, usage };
  }

  async function solveWith(
    recipes: Recipe[],
    input: PlanInput,
    endsAt: number,
    onStep: (step: GenerationStep) => void,
  ) {
    const solving = pool
      .solve({ ...input, writtenRecipes: recipes, model }, (step) => {
        if (LATE_STEPS.includes(step)) onStep(step);
      })
      .catch((err: unknown) => {
        logger.error({ err }, 'a plan with written recipes failed');
      });
    const timeUp = pause(Math.max(0, endsAt - performance.now()), undefined, { ref: false });
    const result = await Promise.race([solving, timeUp]);
    return result?.ok ? result : undefined;
  }

  return async (userId, input, onStep) => {
    const startedAt = performance.now();
    const endsAt = startedAt + config.MODEL_DEADLINE_MS - STORING_MS;
    const draft = await pool.solve(input);
    if (!draft.ok) return { result: draft };
    const solvingMs = Math.max(LEAST_SOLVING_MS, 2 * (performance.now() - startedAt));
    const overLimit = { result: withReason(draft, 'limit_reached') };
    if ((await countWrittenPlans(db, userId)) >= config.MODEL_PLANS_PER_DAY) return overLimit;

    const briefs = await pool.writeBriefs({
      input,
      draft: { meals: draft.basis.meals, totalCost: draft.content.totalCost },
    });
    if (briefs.length === 0) return { result: withReason(draft, 'not_selected') };
    const most = microdollarsOf(mostTokensFor(client, briefs), config);
    const hold = await holdSpending(db, most, Math.round(config.MODEL_DAILY_CAP_USD * 1e6));
    if (!hold) return overLimit;

    onStep('recipes');
    const writingEndsAt = endsAt - Math.min(solvingMs, config.MODEL_DEADLINE_MS / 3);
    const { recipes, usage } = await write(input, briefs, writingEndsAt);
    await settleSpending(db, hold, usage);
    if (recipes.length === 0) return { result: withReason(draft, 'api_error'), usage };

    const plan = await solveWith(recipes, input, endsAt, onStep);
    const result = plan && isNoWorse(plan, draft) ? plan : withReason(draft, 'not_selected');
    return { result, usage };
  };
}
