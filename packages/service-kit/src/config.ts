import { z } from 'zod';

export const secretSetting = z
  .string()
  .min(32, 'must have at least 32 characters')
  .refine(
    (secret) => new Set(secret).size >= 10 && !/change.?me|example|default/i.test(secret),
    'must be random, not a placeholder',
  );

export const countSetting = (fallback: number, min = 0) =>
  z.coerce.number().int().min(min).default(fallback);

export const httpUrlSetting = z
  .url({ protocol: /^https?$/ })
  .transform((url) => url.replace(/\/+$/, ''));

export const processSettings = {
  NODE_ENV: z.enum(['production', 'development', 'test']).default('production'),
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  PUBLIC_URL: httpUrlSetting,
  PRINCIPAL_SECRET: secretSetting,
  REDIS_URL: z.url({ protocol: /^rediss?$/ }),
  REDIS_PREFIX: z.string().default('larder'),
  SHUTDOWN_PAUSE_MS: countSetting(0),
};

export const serviceSettings = {
  ...processSettings,
  DATABASE_URL: z.string().regex(/^postgres(ql)?:\/\//, 'must be a postgres:// URL'),
  DATABASE_POOL_SIZE: countSetting(8, 2),
};

export type ProcessConfig = z.output<z.ZodObject<typeof processSettings>>;
export type ServiceConfig = z.output<z.ZodObject<typeof serviceSettings>>;

/** Reads the environment once. A process with bad settings names them all and stops. */
export function loadConfig<Schema extends z.ZodType<object>>(
  schema: Schema,
): Readonly<z.output<Schema>> {
  // Compose and Helm pass a setting that was left out as an empty string.
  const given = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const result = schema.safeParse(given, {
    error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
  });
  if (result.success) return Object.freeze(result.data);

  const problems = result.error.issues.map(
    (issue) => `  ${issue.path.join('.')}: ${issue.message}`,
  );
  process.stderr.write(`Cannot start with these settings:\n${problems.join('\n')}\n`);
  process.exit(1);
}
