import { countSetting, httpUrlSetting } from '@larder/service-kit';
import { z } from 'zod';

export const DEFAULT_MODEL = 'gpt-6-luna';

const dollarSetting = (fallback: number) => z.coerce.number().min(0).max(1e6).default(fallback);

export const modelSettings = {
  OPENAI_API_KEY: z.string().trim().optional(),
  OPENAI_BASE_URL: httpUrlSetting.optional(),
  OPENAI_MODEL: z.string().trim().default(DEFAULT_MODEL),
  MODEL_REASONING_EFFORT: z
    .enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'])
    .optional(),
  MODEL_MAX_OUTPUT_TOKENS: countSetting(1200, 300),
  MODEL_CONCURRENCY: countSetting(48, 1),
  MODEL_DEADLINE_MS: z.coerce.number().int().min(2000).max(1_800_000).default(25_000),
  MODEL_PLANS_PER_DAY: countSetting(20),
  MODEL_DAILY_CAP_USD: dollarSetting(10),
  MODEL_INPUT_USD_PER_MTOK: dollarSetting(0.1),
  MODEL_CACHED_USD_PER_MTOK: dollarSetting(0.01),
  MODEL_OUTPUT_USD_PER_MTOK: dollarSetting(0.5),
};

export type ModelConfig = z.output<z.ZodObject<typeof modelSettings>>;
