import { jobs, type GenerationEvent } from '@larder/contracts';
import {
  createApp,
  createPublisher,
  openDatabase,
  repeat,
  runProcess,
  startRelay,
  workOn,
} from '@larder/service-kit';
import { readConfig } from './config.ts';
import { createGenerationJob } from './generations/generation-job.ts';
import { purgeEndedGenerations } from './generations/generation.store.ts';
import { startSolverPool } from './generations/solver-pool.ts';
import { purgeDeletedPlans } from './plans/plan.store.ts';
import { choosePlanMaker } from './writing/choose-plan-maker.ts';

const PURGE_EVERY_MS = 3_600_000;

const config = readConfig();

await runProcess('worker', config, async (runtime) => {
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  const { logger } = runtime;
  const pool = await startSolverPool(runtime, config.SOLVER_THREADS);
  const makePlan = await choosePlanMaker({ db, logger, config, pool });
  const relay = startRelay(runtime, db);
  const progress = createPublisher<GenerationEvent>(runtime, 'generations');

  const generate = createGenerationJob({ db, logger, relay, progress, makePlan });
  workOn(runtime, jobs.generation, generate, { concurrency: config.GENERATION_CONCURRENCY });
  repeat(runtime, 'purge', PURGE_EVERY_MS, () =>
    Promise.all([purgeEndedGenerations(db), purgeDeletedPlans(db)]),
  );

  return createApp(runtime);
});
