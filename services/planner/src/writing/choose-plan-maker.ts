import type { MakePlan, WriterDependencies } from './plan-writer.ts';

/** The SDK is large, so a worker without a model does not load it. */
export async function choosePlanMaker(dependencies: WriterDependencies): Promise<MakePlan> {
  const { config, pool } = dependencies;
  if (!config.OPENAI_API_KEY && !config.OPENAI_BASE_URL) {
    return async (_userId, input, onStep) => ({ result: await pool.solve(input, onStep) });
  }
  const { createPlanWriter } = await import('./plan-writer.ts');
  return createPlanWriter(dependencies);
}
