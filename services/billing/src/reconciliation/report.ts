import type { BillingReport } from '@larder/contracts';
import type { Knex } from 'knex';
import { readBacklog } from '../webhooks/event.store.ts';

const MISMATCHES_SHOWN = 20;

type Mismatch = BillingReport['mismatches'][number];

export async function readReport(db: Knex): Promise<BillingReport> {
  const { rows: byStatus } = await db.raw<{
    rows: { status: string; count: number; monthlyCents: number }[];
  }>(
    `select status, count(*)::int as count,
       coalesce(sum(price_cents / case tier when 'annual' then 12.0 else 1 end), 0)::float as "monthlyCents"
     from subscriptions where not is_test group by status order by count desc, status`,
  );
  const run = await db('reconciliation').first<{
    finished_at: Date | null;
    checked: number;
    failed: number;
  }>();
  const latest = await db('mismatches')
    .orderBy('id', 'desc')
    .limit(MISMATCHES_SHOWN)
    .select<(Omit<Mismatch, 'foundAt'> & { foundAt: Date; total: number })[]>(
      'id',
      'user_id as userId',
      'found_at as foundAt',
      'differences',
      db.raw('(count(*) over ())::int as total'),
    );
  const active = byStatus.find(({ status }) => status === 'active');

  return {
    subscribers: byStatus.map(({ status, count }) => ({ status, count })),
    monthlyRevenue: Math.round(active?.monthlyCents ?? 0) / 100,
    pendingWebhooks: (await readBacklog(db)).count,
    reconciliation: {
      finishedAt: run.finished_at?.toISOString() ?? null,
      checked: run.checked,
      failed: run.failed,
    },
    mismatchCount: latest[0]?.total ?? 0,
    mismatches: latest.map(({ total, foundAt, ...mismatch }) => ({
      ...mismatch,
      foundAt: foundAt.toISOString(),
    })),
  };
}
