import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { StandIn } from '../stand-in.ts';
import { emptyAccount, type Account } from './account.ts';
import { furnish } from './furnish.ts';

const SAVE_DELAY_MS = 200;

/** A Stripe account that lives in one file, behind the real SDK. */
export const stripeStandIn: StandIn = {
  name: 'stripe',
  replaces: 'STRIPE_SECRET_KEY',
  async start({ host, port, publicUrl, dataDir }) {
    const file = path.join(dataDir, 'account.json');
    const account = existsSync(file)
      ? (JSON.parse(readFileSync(file, 'utf8')) as Account)
      : emptyAccount();
    const webhookSecret = furnish(account, publicUrl);

    let pendingSave: NodeJS.Timeout | undefined;
    function save() {
      clearTimeout(pendingSave);
      pendingSave = undefined;
      writeFileSync(`${file}.new`, JSON.stringify(account), { mode: 0o600 });
      renameSync(`${file}.new`, file);
    }
    let isStopped = false;
    function onChange() {
      if (!isStopped) pendingSave ??= setTimeout(save, SAVE_DELAY_MS);
    }

    // Imported here, so that a test that only talks to a running stack never loads the SDK.
    const { serveAccount } = await import('./server.ts');
    const server = await serveAccount(account, { host, port, onChange });
    return {
      url: server.url,
      env: {
        STRIPE_API_URL: server.url,
        STRIPE_SECRET_KEY: account.secretKey,
        STRIPE_WEBHOOK_SECRET: webhookSecret,
      },
      async stop() {
        isStopped = true;
        await server.stop();
        save();
      },
    };
  },
};
