import type { MessagePort } from 'node:worker_threads';
import { generatePlan, type PlanInput } from '@larder/planning';

export { writeBriefs } from '../writing/briefs/write-briefs.ts';
export { verifyReply } from '../writing/replies/verify-reply.ts';

export interface SolverTask {
  input: PlanInput;
  progress: MessagePort;
}

export default function solve({ input, progress }: SolverTask) {
  return generatePlan(input, (step) => {
    progress.postMessage(step);
  });
}
