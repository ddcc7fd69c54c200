import type { BillingReport } from '@larder/contracts';
import { readTogether } from '@larder/service-kit';
import type { Knex } from 'knex';
import { readLastRun, readMismatches } from '../reconciliation/reconciliation.store.ts';
import { readBacklog } from '../webhooks/event.store.ts';
import { readTotals } from './totals.store.ts';

export const readReport = (db: Knex) =>
  readTogether(db, async (snapshot): Promise<BillingReport> => {
    const totals = await readTotals(snapshot);
    const active = totals.find(({ status }) => status === 'active');
    return {
      subscribers: totals.map(({ status, count }) => ({ status, count })),
      monthlyRevenue: Math.round((active?.yearlyCents ?? 0) / 12) / 100,
      pendingWebhooks: (await readBacklog(snapshot)).count,
      reconciliation: await readLastRun(snapshot),
      ...(await readMismatches(snapshot)),
    };
  });
