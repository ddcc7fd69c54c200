import { SERVICES, erasureJob, jobs, routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import { whenDown } from '../upstream/service-client.ts';
import type { JoinDependencies } from './dependencies.ts';

const IDLE_QUEUES = [...Object.values(jobs), ...SERVICES.map(erasureJob)].map(({ queue }) => ({
  queue,
  unfinished: 0,
  retrying: 0,
  oldestSeconds: 0,
}));

export const queueJoins = ({ services }: JoinDependencies) => [
  handle(routes.queueOverview, async (call) => {
    const replies = await Promise.all(
      SERVICES.map((name) => services.call(call, routes[`backlog/${name}`]).catch(whenDown(null))),
    );
    const backlogs = replies.flatMap((reply) => reply ?? []);
    const queues = new Map(
      [...IDLE_QUEUES, ...backlogs].map((backlog) => [backlog.queue, backlog]),
    );
    return {
      queues: [...queues.values()],
      unreachable: SERVICES.filter((_name, index) => !replies[index]),
    };
  }),
];
