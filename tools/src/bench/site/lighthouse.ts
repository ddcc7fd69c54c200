import lighthouse from 'lighthouse';
import { z } from 'zod';
import { reservePort } from '../../launcher/ports.ts';
import { launchChromium } from '../../testing/index.ts';

const resourcesSchema = z.object({
  items: z.array(z.object({ resourceType: z.string(), transferSize: z.number() })),
});

export interface Audit {
  /** From 0 to 100, by category. */
  scores: Record<string, number>;
  scriptBytes: number;
  largestPaintMs: number;
  interactiveMs: number;
}

/** Lighthouse's default: a mid-range phone on slow 4G, with an empty cache. */
export async function auditPage(url: string, cookie = ''): Promise<Audit> {
  const port = await reservePort();
  const browser = await launchChromium([`--remote-debugging-port=${port}`]);
  try {
    const result = await lighthouse(url, { port, extraHeaders: { cookie }, logLevel: 'error' });
    if (!result) throw new Error(`Lighthouse could not audit ${url}.`);
    const { categories, audits, finalDisplayedUrl } = result.lhr;
    if (finalDisplayedUrl !== url) throw new Error(`${url} led to ${finalDisplayedUrl}.`);
    const { items } = resourcesSchema.parse(audits['resource-summary']?.details);
    return {
      scores: Object.fromEntries(
        Object.values(categories).map(({ id, score }) => [id, Math.round((score ?? 0) * 100)]),
      ),
      scriptBytes: items.find(({ resourceType }) => resourceType === 'script')?.transferSize ?? NaN,
      largestPaintMs: audits['largest-contentful-paint']?.numericValue ?? NaN,
      interactiveMs: audits.interactive?.numericValue ?? NaN,
    };
  } finally {
    await browser.close();
  }
}
