import { globSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { ROOT } from '../../src/launcher/paths.ts';

export const OBSERVABILITY_DIR = `${ROOT}/deploy/observability`;

const read = (file: string) => parse(readFileSync(file, 'utf8'));

interface Alert {
  alert: string;
  expr: string;
  annotations: { runbook: string };
}

export const alerts: Alert[] = read(`${OBSERVABILITY_DIR}/alerts.rules.yml`).groups.flatMap(
  ({ rules }: { rules: Alert[] }) => rules,
);

/** Every PromQL expression that Larder ships: alerts, dashboards and the workers' autoscaling. */
export const queries: string[] = [
  ...alerts.map(({ expr }) => expr),
  ...globSync(`${OBSERVABILITY_DIR}/dashboards/*.json`)
    .flatMap((file) => read(file).panels)
    .flatMap(({ targets }) => targets)
    .map(({ expr }) => expr.replaceAll('$__rate_interval', '5m')),
  read(`${ROOT}/helm/larder/values.yaml`).services.worker.queue.query,
];
