import { loadConfig, serviceSettings } from '@larder/service-kit';
import { z } from 'zod';

export const readConfig = () => loadConfig(z.object(serviceSettings));
