import type { PlanContent } from '@larder/contracts';
import { generatePlan, type PlanInput } from '@larder/planning';

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
export const percent = (share: number, places = 1) => `${(share * 100).toFixed(places)}%`;
export const usd = (cents: number) => `$${(cents / 100).toFixed(2)}`;

/** This thread's processor time, which other work on the machine barely moves. */
export function cpuTimed<Result>(work: () => Result) {
  const startedAt = performance.now();
  const before = process.threadCpuUsage();
  const result = work();
  const { user, system } = process.threadCpuUsage(before);
  return { result, ms: (user + system) / 1000, clockMs: performance.now() - startedAt };
}

export function requirePlan(input: PlanInput): PlanContent {
  const result = generatePlan(input);
  if (!result.ok) throw new Error(result.refusal.message);
  return result.content;
}
