import { PROCESS_NAMES, PROCESSES, urlSettingOf } from '../launcher/processes.ts';
import { deriveSecret } from '../launcher/secrets.ts';
import { passwordSettingOf, SCHEMAS } from '../operations/provision.ts';

type Settings = Record<string, string>;

const forShell = (settings: Settings) =>
  Object.entries(settings)
    .map(([name, value]) => `${name}='${value.replaceAll("'", String.raw`'\''`)}'\n`)
    .join('');

/** The files that the containers of docker-compose.yml read, by name. */
export function composeFiles(masterSecret: string, shared: Settings, identity: Settings): Settings {
  const secret = (purpose: string) => deriveSecret(masterSecret, purpose);
  const databaseUrl = (role: string, purpose: string) =>
    `postgres://${role}:${secret(purpose)}@postgres:5432/larder`;
  const addresses = Object.fromEntries(
    PROCESS_NAMES.map((name) => [urlSettingOf(name), `http://${name}:3000`]),
  );

  const files: Settings = {
    'postgres-password': secret('postgres'),
    'redis-password': secret('redis'),
    'provision.env': forShell({
      DATABASE_URL: databaseUrl('larder', 'postgres'),
      ...Object.fromEntries(SCHEMAS.map((schema) => [passwordSettingOf(schema), secret(schema)])),
    }),
  };
  for (const name of PROCESS_NAMES) {
    const { schema } = PROCESSES[name];
    files[`${name}.env`] = forShell({
      ...shared,
      OTEL_SERVICE_NAME: name,
      PRINCIPAL_SECRET: secret('principal'),
      REDIS_URL: `redis://:${secret('redis')}@redis:6379`,
      ...(schema ? { DATABASE_URL: databaseUrl(`larder_${schema}`, schema) } : addresses),
      ...(name === 'identity' && identity),
    });
  }
  return files;
}
