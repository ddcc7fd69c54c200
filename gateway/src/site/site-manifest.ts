import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

const manifestSchema = z.object({
  /** The file for each route: its prerendered page, or the app's shell. */
  pages: z.record(z.string(), z.string()),
  notFound: z.string(),
  scriptHashes: z.array(z.string()),
});

export type SiteManifest = z.infer<typeof manifestSchema>;

/** What the front end's build says about itself; nothing when it has not been built. */
export function findSiteManifest(frontendDir: string): SiteManifest | undefined {
  const file = path.join(frontendDir, 'site-manifest.json');
  return existsSync(file)
    ? manifestSchema.parse(JSON.parse(readFileSync(file, 'utf8')))
    : undefined;
}
