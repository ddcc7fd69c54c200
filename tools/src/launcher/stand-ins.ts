import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { STAND_INS } from '../stand-ins/index.ts';
import type { RunningStandIn } from '../stand-ins/stand-in.ts';
import { LOOPBACK } from './ports.ts';

interface Options {
  env: NodeJS.ProcessEnv;
  publicUrl: string;
  dataDir: string;
  nextPort: () => Promise<number>;
  defer: (stop: () => Promise<unknown>) => void;
}

/** Starts a stand-in for each outside service that has no key, and gives the settings they add. */
export async function startStandIns({ env, publicUrl, dataDir, nextPort, defer }: Options) {
  const standIns: Record<string, RunningStandIn> = {};
  const settings: Record<string, string> = {};
  for (const { name, replaces, start } of STAND_INS) {
    if (env[replaces]) continue;
    const folder = path.join(dataDir, 'stand-ins', name);
    mkdirSync(folder, { recursive: true });
    const ports = { port: await nextPort(), secondPort: await nextPort() };
    const standIn = await start({ host: LOOPBACK, ...ports, publicUrl, dataDir: folder });
    defer(() => standIn.stop());
    standIns[name] = standIn;
    Object.assign(settings, standIn.env);
  }
  settings.TEST_PAYMENTS = env.TEST_PAYMENTS ?? String('stripe' in standIns);
  settings.MODEL_CONFIGURED = String(Boolean(env.OPENAI_API_KEY ?? env.OPENAI_BASE_URL));
  return { standIns, settings };
}
