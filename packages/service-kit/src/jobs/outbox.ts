import { randomUUID } from 'node:crypto';
import type { JobKind } from '@larder/contracts';
import type { Knex } from 'knex';
import type { z } from 'zod';
import { currentTraceHeaders, type TraceHeaders } from '../telemetry/signals.ts';

export interface JobData {
  payload: unknown;
  trace: TraceHeaders;
}

/** For the migration of a service that sends jobs. */
export async function createOutboxTable(db: Knex) {
  await db.raw(`
    create table outbox (
      position bigint generated always as identity primary key,
      job_id text not null unique,
      queue text not null,
      lane text,
      data jsonb not null,
      checks integer not null default 0,
      failures integer not null default 0,
      created_at timestamptz not null default now(),
      check_at timestamptz not null default now()
    );
    create index on outbox (check_at);
    create index on outbox (lane, position) where lane is not null;
  `);
}

interface JobOptions {
  /** A job whose id is already waiting is not added again. It may not hold a colon. */
  jobId?: string;
  /** Jobs of one lane reach the queue one at a time, in order. */
  lane?: string;
}

/** Writes a job in the transaction of its cause. Wake the relay after the commit. */
export async function addJob<Payload extends z.ZodType>(
  trx: Knex,
  kind: JobKind<Payload>,
  payload: z.input<Payload>,
  { jobId = randomUUID(), lane }: JobOptions = {},
) {
  const data: JobData = { payload, trace: currentTraceHeaders() };
  await trx('outbox')
    .insert({ job_id: jobId, queue: kind.queue, lane, data: JSON.stringify(data) })
    .onConflict('job_id')
    .ignore();
}

/** A handler that shares the sender's schema can finish a job with its result, and free the lane at once. */
export async function acknowledgeJob(trx: Knex, jobId: string) {
  await trx('outbox').where({ job_id: jobId }).delete();
}

/** Gives up the unfinished jobs of a lane. One that is already queued still runs, once. */
export async function dropLane(trx: Knex, lane: string) {
  await trx('outbox').where({ lane }).delete();
}
