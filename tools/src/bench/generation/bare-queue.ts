import { Queue, QueueEvents, Worker } from 'bullmq';

/** BullMQ alone: add a job that does nothing, and hear that it has finished. */
export async function startBareQueue(url: string, prefix: string) {
  const options = { connection: { url }, prefix };
  const queue = new Queue('bare', options);
  const events = new QueueEvents('bare', options);
  const worker = new Worker('bare', () => Promise.resolve(), options);
  await Promise.all([events.waitUntilReady(), worker.waitUntilReady()]);

  return {
    roundTrip: async () => {
      await (await queue.add('nothing', {})).waitUntilFinished(events);
    },
    stop: () => Promise.all([worker.close(), events.close(), queue.close()]),
  };
}
