import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Cleanup } from '../launcher/cleanup.ts';

export function temporaryFolder(defer: Cleanup['defer']): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'larder-test-'));
  defer(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
