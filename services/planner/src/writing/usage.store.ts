import type { ModelUsage } from '@larder/contracts';
import type { Knex } from 'knex';
import { callsOf, type Usage } from './usage.ts';

const TODAY = `(now() at time zone 'UTC')::date`;
const REPORTED_DAYS = 30;

export interface Hold {
  day: string;
  microdollars: number;
}

/** A plan that cost nothing, as during an outage, does not count against its user. */
export async function countWrittenPlans(db: Knex, userId: number): Promise<number> {
  const { rows } = await db.raw<{ rows: [{ count: number }] }>(
    `select count(*)::int from model_usage
     where user_id = ? and created_at > now() - interval '24 hours' and output_tokens > 0`,
    [userId],
  );
  return rows[0].count;
}

/** Sets money aside before it is spent, so that workers cannot pass the cap together. */
export async function holdSpending(db: Knex, microdollars: number, capMicrodollars: number) {
  await db.raw(
    `insert into model_spending (day, cap_microdollars) values (${TODAY}, ?)
     on conflict (day) do update set cap_microdollars = excluded.cap_microdollars`,
    [capMicrodollars],
  );
  const { rows } = await db.raw<{ rows: { day: string }[] }>(
    `update model_spending set held_microdollars = held_microdollars + :microdollars
     where day = ${TODAY} and cost_microdollars + held_microdollars + :microdollars <= cap_microdollars
     returning day`,
    { microdollars },
  );
  return rows.map(({ day }): Hold => ({ day, microdollars }))[0];
}

export async function settleSpending(db: Knex, hold: Hold, usage: Usage) {
  await db('model_spending')
    .where({ day: hold.day })
    .increment({
      held_microdollars: -hold.microdollars,
      cost_microdollars: usage.costMicrodollars,
      plans: 1,
      calls: callsOf(usage),
      accepted: usage.results.accepted ?? 0,
      input_tokens: usage.tokens.input,
      output_tokens: usage.tokens.output,
    });
}

export async function recordUsage(db: Knex, userId: number, planId: number | null, usage: Usage) {
  await db('model_usage').insert({
    user_id: userId,
    plan_id: planId,
    model: usage.model,
    calls: callsOf(usage),
    input_tokens: usage.tokens.input,
    cached_tokens: usage.tokens.cached,
    output_tokens: usage.tokens.output,
    cost_microdollars: usage.costMicrodollars,
    results: JSON.stringify(usage.results),
  });
}

export async function reportSpending(db: Knex): Promise<ModelUsage> {
  const { rows: days } = await db.raw<{ rows: ModelUsage['days'] }>(
    `select day as date, plans, calls, accepted,
            input_tokens::float as "inputTokens", output_tokens::float as "outputTokens",
            cost_microdollars::float / 1e6 as cost, held_microdollars::float / 1e6 as held,
            cap_microdollars::float / 1e6 as cap
     from model_spending where day > ${TODAY} - ${REPORTED_DAYS} order by day desc`,
  );
  return { today: new Date().toISOString().slice(0, 10), days };
}
