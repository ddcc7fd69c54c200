import { currentOf } from '../src/subscriptions/stripe-state.ts';
import { isReminderDue } from '../src/subscriptions/trial-reminder.ts';

test.each([
  [['incomplete_expired', 'active'], 1],
  [['incomplete', 'trialing'], 1],
  [['canceled', 'paused'], 1],
  [['canceled', 'some_future_status'], 1],
  [['past_due', 'canceled'], 0],
  [['canceled', 'canceled'], 0],
])('of %j, newest first, number %i counts', (statuses, index) => {
  const subscriptions = statuses.map((status) => ({ status }));
  expect(currentOf(subscriptions)).toBe(subscriptions[index]);
});

const trialEnd = new Date('2027-03-15T12:00Z');

test.each([
  ['four days ahead', '2027-03-11T12:00Z', {}, false],
  ['three days ahead, by a clock that is slow', '2027-03-12T11:58Z', {}, true],
  ['a second time', '2027-03-13T12:00Z', { reminded_of: new Date(trialEnd) }, false],
  [
    'after a change of plan',
    '2027-03-13T12:00Z',
    { reminded_of: trialEnd, price_cents: 6999 },
    true,
  ],
  ['for an extended trial', '2027-03-13T12:00Z', { reminded_of: new Date('2027-03-01') }, true],
  ['for a canceled trial', '2027-03-13T12:00Z', { is_ending: true }, false],
  ['for a renewal', '2027-03-13T12:00Z', { status: 'active' }, false],
])('whether a reminder is due %s', (_when, now, changes, isDue) => {
  const row: any = {
    status: 'trialing',
    end_date: trialEnd,
    price_cents: 699,
    reminded_of: null,
    reminded_cents: 699,
    ...changes,
  };
  expect(isReminderDue(row, new Date(now))).toBe(isDue);
});
