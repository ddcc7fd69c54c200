import type { Schema } from '../operations/provision.ts';

export type ProcessName =
  'gateway' | 'identity' | 'billing' | 'planner' | 'worker' | 'catalog' | 'store-locator';

export const PROCESSES: Record<ProcessName, { entry: string; schema?: Schema }> = {
  gateway: { entry: 'gateway/src/main.ts' },
  identity: { entry: 'services/identity/src/main.ts', schema: 'identity' },
  billing: { entry: 'services/billing/src/main.ts', schema: 'billing' },
  planner: { entry: 'services/planner/src/main.ts', schema: 'planner' },
  worker: { entry: 'services/planner/src/worker.ts', schema: 'planner' },
  catalog: { entry: 'services/catalog/src/main.ts', schema: 'catalog' },
  'store-locator': { entry: 'services/store-locator/src/main.ts', schema: 'store_locator' },
};

export const PROCESS_NAMES = Object.keys(PROCESSES) as ProcessName[];

/** The gateway's setting for a process's address: STORE_LOCATOR_URL. */
export const urlSettingOf = (name: ProcessName) => `${name.toUpperCase().replace('-', '_')}_URL`;

/** The image and Compose pass the same. V8 otherwise sizes its heap by the machine's memory. */
export const HEAP_FLAGS = ['--max-semi-space-size=2', '--heap-growing-percent=20'];
