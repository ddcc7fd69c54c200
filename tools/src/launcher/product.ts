import path from 'node:path';
import type { Schema } from '../operations/provision.ts';
import type { RunningStandIn } from '../stand-ins/stand-in.ts';
import { Child, type Log } from './child.ts';
import { CACHE_DIR, ROOT } from './paths.ts';
import { LOOPBACK, reservePort } from './ports.ts';
import {
  HEAP_FLAGS,
  PROCESS_NAMES,
  PROCESSES,
  urlSettingOf,
  type ProcessName,
} from './processes.ts';
import { startStandIns } from './stand-ins.ts';

export interface ProductOptions {
  port: number;
  dataDir: string;
  /** Passed to every process. */
  env: NodeJS.ProcessEnv;
  databaseUrls: Record<Schema, string>;
  only?: ProcessName[];
  log: Log;
  /** Receives the way to stop each thing before it starts, so that a failed start leaves nothing. */
  defer: (stop: () => Promise<unknown>) => void;
}

export interface Product {
  url: string;
  urls: Record<ProcessName, string>;
  /** The settings that all processes share. */
  env: NodeJS.ProcessEnv;
  children: Child[];
  standIns: Record<string, RunningStandIn>;
}

/** The Dockerfile sets the same. By default glibc keeps freed memory: large blocks, and a pool a thread. */
const MEMORY_SETTINGS = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '131072' };
const IDENTITY_ONLY = { ADMIN_PASSWORD: undefined, IDENTITY_SECRET: undefined };

export async function answers(url: string): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
  await response.arrayBuffer();
  return response.ok;
}

type ProcessOptions = Pick<ProductOptions, 'port' | 'env' | 'databaseUrls' | 'log'> & {
  probe?: string;
};

/** One replica of a process on loopback, not yet started. */
export async function prepareProcess(name: ProcessName, options: ProcessOptions): Promise<Child> {
  const { port, probe = 'readyz/self', env, databaseUrls, log } = options;
  const { entry, schema } = PROCESSES[name];
  const ownEnv = {
    ...MEMORY_SETTINGS,
    ...(name !== 'identity' && IDENTITY_ONLY),
    HOST: LOOPBACK,
    OTEL_SERVICE_NAME: name,
    PORT: String(port),
    DATABASE_URL: schema && databaseUrls[schema],
    // One number cannot serve seven processes.
    METRICS_PORT: env.METRICS_PORT && String(await reservePort()),
  };
  return new Child({
    name,
    command: process.execPath,
    args: [...HEAP_FLAGS, '--import', '@larder/service-kit/telemetry', entry],
    options: { cwd: ROOT, env: { ...env, ...ownEnv } },
    isReady: () => answers(`http://${LOOPBACK}:${port}/${probe}`),
    log,
  });
}

export function metricsUrlOf({ spec }: Child): string | undefined {
  const port = spec.options?.env?.METRICS_PORT;
  return port && `http://${LOOPBACK}:${port}/metrics`;
}

/** Starts the stand-ins, the services and the gateway on running databases. */
export async function startProduct(options: ProductOptions): Promise<Product> {
  const { port, databaseUrls, only = PROCESS_NAMES, log, defer } = options;
  const url = `http://localhost:${port}`;
  const publicUrl = options.env.PUBLIC_URL ?? url;
  const { standIns, settings } = await startStandIns({
    ...options,
    publicUrl,
    nextPort: reservePort,
  });
  const env: NodeJS.ProcessEnv = {
    NODE_COMPILE_CACHE: path.join(CACHE_DIR, 'node'),
    PUBLIC_URL: url,
    SHUTDOWN_PAUSE_MS: '0',
    ...options.env,
    ...settings,
  };

  const urls = {} as Record<ProcessName, string>;
  for (const name of PROCESS_NAMES) {
    urls[name] = `http://${LOOPBACK}:${name === 'gateway' ? port : await reservePort()}`;
    env[urlSettingOf(name)] = urls[name];
  }

  const children: Child[] = [];
  for (const name of only) {
    // The gateway is ready only when every service is.
    const probe = only.length < PROCESS_NAMES.length && name === 'gateway' ? 'healthz' : 'readyz';
    const ownPort = name === 'gateway' ? port : Number(new URL(urls[name]).port);
    children.push(await prepareProcess(name, { port: ownPort, probe, env, databaseUrls, log }));
  }
  defer(() => Promise.all(children.map((child) => child.stop())));
  await Promise.all(children.map((child) => child.start()));
  return { url, urls, env, children, standIns };
}
