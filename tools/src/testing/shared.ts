import { buildFrontend } from '../launcher/frontend-build.ts';
import { startServers } from './servers.ts';
import { startStack } from './stack.ts';

export interface Shared {
  /** What test files receive, as JSON. */
  description: unknown;
  stop?: () => Promise<void>;
}

export async function startShared(name: string): Promise<Shared> {
  switch (name) {
    case 'frontend':
      return { description: await buildFrontend() };
    case 'servers': {
      const { postgresUrl, redisUrl, stop } = await startServers();
      return { description: { postgresUrl, redisUrl }, stop };
    }
    default: {
      const stack = await startStack({ frontend: name === 'site' });
      const standIns = Object.entries(stack.standIns).map(
        ([standInName, { url, env }]) => [standInName, { url, env }] as const,
      );
      return {
        description: { ...stack, standIns: Object.fromEntries(standIns) },
        stop: stack.stop,
      };
    }
  }
}
