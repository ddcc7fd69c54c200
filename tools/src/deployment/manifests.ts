import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../launcher/paths.ts';

export const CHART = path.join(ROOT, 'helm/larder');
export const MANIFESTS_FILE = path.join(ROOT, 'k8s/larder.yaml');

/** Ties the manifests to the chart they came from, so that staleness shows without Helm. */
export function withHeader(manifests: string): string {
  const hash = createHash('sha256').update(manifests);
  for (const file of globSync('**/*.{yaml,json,tpl}', { cwd: CHART }).sort()) {
    hash.update(readFileSync(path.join(CHART, file)));
  }
  return `# Generated from helm/larder by \`make k8s\`. Checksum ${hash.digest('hex').slice(0, 16)}\n${manifests}`;
}

/** A trial installation whose Secret the operator creates: no secret belongs in a repository. */
export function renderManifests(): string {
  const args = [
    ...['template', 'larder', CHART, '--skip-tests'],
    `--values=${CHART}/ci/default-values.yaml`,
    '--set=existingSecret=larder-secrets',
  ];
  return withHeader(execFileSync('helm', args, { encoding: 'utf8' }));
}
