import { erasureJob, routes, type ServiceName } from '@larder/contracts';
import type { Knex } from 'knex';
import { readTogether } from '../database.ts';
import { handle, type Handler } from '../http/handle.ts';
import { workOn } from '../jobs/work.ts';
import type { Runtime } from '../runtime.ts';
import { eraseUserRows, exportUserRows } from './tables.ts';

/** Every table with a `user_id` column is exported and erased. A service declares the exceptions. */
export interface UserDataDeclaration {
  service: ServiceName;
  /** By table: credentials, which the export leaves out. */
  secretColumns: Record<string, string[]>;
  /** A test fails on a table that has no `user_id` and is not named here. */
  tablesWithoutUserData: string[];
}

interface Hooks {
  /** Ends what the user has outside Larder. If it throws, the rows stay and the job is tried again. */
  beforeErase?: (userId: number) => Promise<void>;
}

/** Starts erasing deleted users' rows, and returns the handler that exports a user's. */
export function serveUserData(
  runtime: Runtime,
  db: Knex,
  { service, secretColumns }: UserDataDeclaration,
  { beforeErase }: Hooks = {},
): Handler {
  workOn(runtime, erasureJob(service), async ({ userId }) => {
    await beforeErase?.(userId);
    await eraseUserRows(db, userId);
  });
  return handle(routes[`user-data/${service}`], ({ caller }) =>
    readTogether(db, (snapshot) => exportUserRows(snapshot, caller.userId, secretColumns)),
  );
}
