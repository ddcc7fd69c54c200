import { loadConfig, serviceSettings } from '@larder/service-kit';
import { z } from 'zod';

const settings = z.object({ ...serviceSettings });

export type Config = z.output<typeof settings>;

export const readConfig = (): Config => loadConfig(settings);
