import { jobs, type GenerationEvent } from '@larder/contracts';
import {
  createApp,
  createBroadcast,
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

const PURGE_EVERY_MS = 3_600_000;

const config = readConfig();

await runProcess('worker', config, async (runtime) => {
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  const solve = await startSolverPool(runtime, config.SOLVER_THREADS);
  const relay = startRelay(runtime, db);
  const progress = createBroadcast<GenerationEvent>(runtime, 'generations');

  const generate = createGenerationJob({ db, logger: runtime.logger, relay, progress, solve });
  workOn(runtime, jobs.generation, generate, { concurrency: config.GENERATION_CONCURRENCY });
  repeat(runtime, 'purge', PURGE_EVERY_MS, () =>
    Promise.all([purgeEndedGenerations(db), purgeDeletedPlans(db)]),
  );

  return createApp(runtime);
});
