import { jobs } from '@larder/contracts';
import { addJob } from '@larder/service-kit';
import type { Knex } from 'knex';
import type { SubscriptionRow } from './subscription.store.ts';

// An hour more than three days, so that Stripe's own notice is in time whichever clock is ahead.
const NOTICE_MS = 73 * 3_600_000;

// The westernmost state's date, so that the letter never names a day after the reader's own.
const calendarDate = new Intl.DateTimeFormat('sv', { timeZone: 'Pacific/Honolulu' });

/** Due again when the date or the amount is no longer what the last reminder said. */
export const isReminderDue = (
  row: SubscriptionRow,
  now: Date,
): row is SubscriptionRow & { end_date: Date } =>
  row.status === 'trialing' &&
  !row.is_ending &&
  row.end_date !== null &&
  (row.end_date.getTime() !== row.reminded_of?.getTime() ||
    row.price_cents !== row.reminded_cents) &&
  row.end_date.getTime() - now.getTime() <= NOTICE_MS;

export const orderReminder = (trx: Knex, row: SubscriptionRow & { end_date: Date }) =>
  addJob(
    trx,
    jobs.trialReminder,
    {
      userId: row.user_id,
      amountCents: row.price_cents ?? 0,
      date: calendarDate.format(row.end_date),
    },
    // The last letter to arrive must be the one that holds.
    { lane: `reminders of ${row.user_id}` },
  );
