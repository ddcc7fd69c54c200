import path from 'node:path';
import { z } from 'zod';

const PORT_RULE = 'must be a number from 1 to 65535';

const settings = z.object({
  PORT: z.coerce
    .number(PORT_RULE)
    .int(PORT_RULE)
    .min(1, PORT_RULE)
    .max(65_535, PORT_RULE)
    .default(3000),
  DATA_DIR: z
    .string()
    .default('.data')
    .transform((folder) => path.resolve(folder)),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// URL' })
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must be a redis:// URL' }).optional(),
  ADMIN_USERNAME: z.string().default('admin'),
  ADMIN_PASSWORD: z.string().optional(),
});

export type Config = z.output<typeof settings> & {
  /** Everything that is set, which passes through to the services. */
  env: NodeJS.ProcessEnv;
};

export function readConfig(): Config {
  const env = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const { data, error } = settings.safeParse(env);
  if (data) return { ...data, env };
  throw new Error(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));
}
