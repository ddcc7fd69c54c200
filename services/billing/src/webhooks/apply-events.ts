import { meter, repeat } from '@larder/service-kit';
import type { Knex } from 'knex';
import type { Dependencies } from '../dependencies.ts';
import {
  claimDueEvents,
  markApplied,
  postponeEvents,
  readBacklog,
  type ClaimedEvents,
} from './event.store.ts';

const SWEEP_MS = 1000;
const USERS_AT_ONCE = 4;

const lag = meter.createHistogram('larder_webhook_lag_seconds', {
  description: 'From an event at Stripe until it is applied',
  advice: { explicitBucketBoundaries: [0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800, 7200] },
});

function reportBacklog(db: Knex) {
  const pending = meter.createObservableGauge('larder_webhooks_pending', {
    description: 'Events stored and not yet applied',
  });
  const oldest = meter.createObservableGauge('larder_webhook_oldest_seconds', {
    description: 'Age of the oldest event not yet applied',
  });
  meter.addBatchObservableCallback(
    async (observer) => {
      const { count, oldestSeconds } = await readBacklog(db);
      observer.observe(pending, count);
      observer.observe(oldest, oldestSeconds);
    },
    [pending, oldest],
  );
}

/** Applies stored events straight from Postgres, so that payments take effect without Redis. */
export function startApplyingEvents({ runtime, db, withSubscriber }: Dependencies) {
  reportBacklog(db);

  /** One reading of Stripe covers every event that was stored before it. */
  async function apply({ userId, ids, latest }: ClaimedEvents) {
    try {
      // Under a test clock, an event comes from later than our own time.
      await withSubscriber(userId, ({ sync }) =>
        sync(new Date(Math.max(Date.now(), latest.getTime()))),
      );
      for (const seconds of await markApplied(db, ids)) lag.record(seconds);
    } catch (err) {
      runtime.logger.warn({ err, userId }, 'an event could not be applied yet');
      await postponeEvents(db, ids);
    }
  }

  async function drain() {
    while (!runtime.draining.aborted) {
      const claimed = await claimDueEvents(db, USERS_AT_ONCE);
      if (claimed.length === 0) return;
      await Promise.all(claimed.map(apply));
    }
  }
  let draining: Promise<void> | undefined;
  const sweep = () => (draining ??= drain().finally(() => (draining = undefined)));
  repeat(runtime, 'webhooks', SWEEP_MS, sweep);

  // A sweep that fails here fails again within a second, and is logged then.
  return { wake: () => void sweep().catch(() => undefined) };
}
