import { availableParallelism } from 'node:os';
import { countSetting, loadConfig, serviceSettings } from '@larder/service-kit';
import { z } from 'zod';
import { modelSettings } from './writing/model-settings.ts';

const settings = z.object({
  ...serviceSettings,
  ...modelSettings,
  PLANS_PER_HOUR: countSetting(60, 1),
  MAX_WAITING_PER_USER: countSetting(30, 1),
  MAX_QUEUE_DEPTH: countSetting(500, 1),
  SOLVER_THREADS: countSetting(Math.min(2, availableParallelism()), 1),
  GENERATION_CONCURRENCY: countSetting(16, 1),
});

export type Config = z.output<typeof settings>;

export const readConfig = (): Config => loadConfig(settings);
