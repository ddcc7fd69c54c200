/** Compose's `demo` container: it generates the secrets and runs the stand-ins. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { runCommand } from '../launcher/command.ts';
import { readConfig } from '../launcher/config.ts';
import { loadSecrets, saveSecrets } from '../launcher/data-dir.ts';
import { adminSettings, describeAdmin } from '../launcher/first-admin.ts';
import { LOOPBACK } from '../launcher/ports.ts';
import { startStandIns } from '../launcher/stand-ins.ts';
import { composeFiles } from './compose-settings.ts';

const DATA_DIR = '/var/lib/larder';
/** The stand-ins take the ports that follow, which docker-compose.yml publishes. */
const HEALTH_PORT = 3100;

interface Address {
  host: string;
  port: number;
}

async function forward(from: Address, to: Address): Promise<void> {
  const server = createServer((socket) => pipeline(socket, connect(to), socket, () => undefined));
  await once(server.listen(from), 'listening');
}

await runCommand(
  async (defer) => {
    const config = { ...readConfig(), DATA_DIR };
    const publicUrl = config.env.PUBLIC_URL ?? 'http://localhost:3000';
    const secrets = loadSecrets(DATA_DIR);

    // A stand-in speaks of loopback addresses, as the user's browser must. Forwarding makes those
    // work from the other containers, and the site's own address work from this one.
    let port = HEALTH_PORT;
    const nextPort = async () => {
      port += 1;
      await forward({ host: 'demo', port }, { host: LOOPBACK, port });
      return port;
    };
    const sitePort = Number(new URL(publicUrl).port || 80);
    await forward({ host: LOOPBACK, port: sitePort }, { host: 'gateway', port: 3000 });
    const { standIns, settings } = await startStandIns({
      env: config.env,
      publicUrl,
      dataDir: DATA_DIR,
      nextPort,
      defer,
    });
    for (const [name, value] of Object.entries(settings)) {
      settings[name] = value.replace(`${LOOPBACK}:`, 'demo:');
    }

    const identity = {
      IDENTITY_SECRET: config.env.IDENTITY_SECRET ?? secrets.identitySecret,
      ...adminSettings(config, secrets),
    };
    for (const [name, text] of Object.entries(
      composeFiles(secrets.masterSecret, settings, identity),
    )) {
      writeFileSync(path.join(DATA_DIR, name), text, { mode: 0o600 });
    }
    console.log(`Larder will be at ${publicUrl}\n${describeAdmin(config, secrets)}`);
    for (const [name, { url }] of Object.entries(standIns))
      console.log(`Stand-in for ${name}: ${url}`);
    saveSecrets(DATA_DIR, { ...secrets, hasStarted: true });

    const health = createHttpServer((_request, response) => response.end());
    await once(health.listen(HEALTH_PORT, LOOPBACK), 'close');
  },
  { signalExitCode: 0 },
);
