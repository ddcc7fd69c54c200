import { makePlan, newSubscriber, startStack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, median } from '../timing.ts';
import { auditPage, type Audit } from './lighthouse.ts';

const RUNS = 5;
const LEAST_SCORE = 95;
const MAX_SCRIPT_BYTES = 120_000;
const ALL_CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

async function auditRepeatedly(url: string, cookie?: string) {
  const audits: Audit[] = [];
  while (audits.length < RUNS) audits.push(await auditPage(url, cookie));
  return audits;
}

function describe(page: string, audits: Audit[], categories: string[]): Figure {
  const scores = categories.map((id) => median(audits.map((audit) => audit.scores[id] ?? 0)));
  const paintMs = median(audits.map(({ largestPaintMs }) => largestPaintMs));
  const readyMs = median(audits.map(({ interactiveMs }) => interactiveMs));
  return {
    name: `Lighthouse mobile on ${page}, median of ${RUNS}`,
    measured: `${categories.map((id, index) => `${id} ${scores[index]}`).join(', ')}; largest paint ${formatMs(paintMs)}, interactive ${formatMs(readyMs)}`,
    target: `${LEAST_SCORE} or more in each`,
    met: scores.every((score) => score >= LEAST_SCORE),
  };
}

export async function run(): Promise<Figure[]> {
  const stack = await startStack({ frontend: true });
  try {
    const { api } = await newSubscriber(stack);
    await makePlan(api, { timeframe: 'monthly', budget: 650 });
    const landing = await auditRepeatedly(`${stack.url}/`);
    const pricing = await auditRepeatedly(`${stack.url}/pricing`);
    const dashboard = await auditRepeatedly(`${stack.url}/dashboard`, api.cookie);
    const scriptBytes = Math.max(...landing.map((audit) => audit.scriptBytes));
    return [
      describe('the landing page', landing, ALL_CATEGORIES),
      describe('the pricing page', pricing, ALL_CATEGORIES),
      describe('the dashboard with a 30-day plan', dashboard, ['performance', 'accessibility']),
      {
        name: 'JavaScript that the landing page loads, compressed, with headers',
        measured: `${(scriptBytes / 1000).toFixed(1)} kB`,
        target: `at most ${MAX_SCRIPT_BYTES / 1000} kB`,
        met: scriptBytes <= MAX_SCRIPT_BYTES,
      },
    ];
  } finally {
    await stack.stop();
  }
}
