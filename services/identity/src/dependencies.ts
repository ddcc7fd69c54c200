import type { Runtime } from '@larder/service-kit';
import type { Knex } from 'knex';
import type { Config } from './config.ts';
import type { Keyring } from './credentials/keyring.ts';
import type { ProofChecker } from './credentials/proof-checker.ts';
import type { Throttles } from './credentials/throttles.ts';
import type { Mailbox } from './mail/mailbox.ts';

export interface Dependencies {
  runtime: Runtime;
  config: Config;
  db: Knex;
  keyring: Keyring;
  throttles: Throttles;
  proofs: ProofChecker;
  mailbox: Mailbox;
  /** A transaction whose jobs are sent as soon as it commits. */
  commit: <T>(work: (trx: Knex.Transaction) => Promise<T>) => Promise<T>;
  /** The same, for a change that gateways must see from the next request. */
  commitAccessChange: Dependencies['commit'];
}

/** A signed-in user's request. A handler's own argument fits. */
export interface UserCall<Body> {
  caller: { userId: number; sessionId: string };
  clientAddress: string;
  body: Body;
}
