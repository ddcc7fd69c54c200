import { fileURLToPath } from 'node:url';
import { MessageChannel } from 'node:worker_threads';
import { planRequestSchema, type GenerationStep } from '@larder/contracts';
import type { PlanInput, PlanResult } from '@larder/planning';
import { inSpan, type Runtime } from '@larder/service-kit';
import { Piscina } from 'piscina';
import type { SolverTask, verifyReply, writeBriefs } from './solver-thread.ts';

type InThread<Task extends (task: never) => unknown> = (
  ...task: Parameters<Task>
) => Promise<ReturnType<Task>>;

export interface SolverPool {
  solve: (input: PlanInput, onStep?: (step: GenerationStep) => void) => Promise<PlanResult>;
  writeBriefs: InThread<typeof writeBriefs>;
  verifyReply: InThread<typeof verifyReply>;
}

/** Computes in threads, so that the event loop keeps its job locks and health checks. */
export async function startSolverPool(runtime: Runtime, threads: number): Promise<SolverPool> {
  const pool = new Piscina<unknown, never>({
    filename: fileURLToPath(new URL('./solver-thread.ts', import.meta.url)),
    minThreads: threads,
    maxThreads: threads,
    // Threads inherit `--import`, and would each open the metrics port.
    execArgv: [],
    // Left alone, V8 lets each thread's garbage grow to some 250 MB.
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 96 },
  });
  runtime.onStop(() => pool.close());

  const solve: SolverPool['solve'] = async (input, onStep) => {
    const { port1: steps, port2: progress } = new MessageChannel();
    if (onStep) steps.on('message', onStep);
    try {
      return await pool.run({ input, progress } satisfies SolverTask, { transferList: [progress] });
    } finally {
      steps.close();
    }
  };

  // The first plan loads the library and compiles the search, which no household should wait for.
  const warmUp = {
    request: planRequestSchema.parse({ timeframe: 'custom-2' }),
    startDate: '2027-01-04',
    seed: 0,
  };
  await Promise.all(Array.from({ length: threads }, () => solve(warmUp)));
  return {
    solve: (input, onStep) => inSpan('solve', () => solve(input, onStep)),
    writeBriefs: (task) => pool.run(task, { name: 'writeBriefs' }),
    verifyReply: (task) => pool.run(task, { name: 'verifyReply' }),
  };
}
