import { startStack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { measureCrowd } from './crowd.ts';
import { measureFlood } from './flood.ts';
import { measureReads } from './reads.ts';

export async function run(): Promise<Figure[]> {
  // The process that makes the load would otherwise also file a log line for each request.
  const stack = await startStack({ env: { LOG_LEVEL: 'warn' } });
  try {
    return [
      ...(await measureReads(stack)),
      ...(await measureCrowd(stack)),
      ...(await measureFlood(stack)),
    ];
  } finally {
    await stack.stop();
  }
}
