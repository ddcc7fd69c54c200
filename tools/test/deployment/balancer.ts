import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '../../src/launcher/child.ts';
import { LOOPBACK } from '../../src/launcher/ports.ts';

const PROBE_EVERY_MS = 250;

export interface Replica {
  child: Child;
  port: number;
}

/**
 * Works as a Kubernetes Service does: each new connection goes to a replica that passed its last
 * readiness probe, and stays with it. Nothing is ever retried.
 */
export async function startBalancer(port: number, replicas: Replica[]) {
  let ready: Replica[] = [];
  let isRunning = true;
  async function probe() {
    const results = await Promise.all(
      replicas.map(({ child }) => child.spec.isReady().catch(() => false)),
    );
    ready = replicas.filter((_replica, index) => results[index]);
  }
  await probe();
  const probing = (async () => {
    while (isRunning) await sleep(PROBE_EVERY_MS).then(probe);
  })();

  let turn = 0;
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    const replica = ready[turn++ % ready.length];
    if (!replica) return void client.destroy();
    const upstream = connect({ host: LOOPBACK, port: replica.port, noDelay: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from.once('close', () => sockets.delete(from)));
      from.on('error', () => to.destroy()).pipe(to);
    }
  });
  await once(server.listen(port, LOOPBACK), 'listening');

  return {
    isServing: (replica: Replica) => ready.includes(replica),
    async stop() {
      isRunning = false;
      server.close();
      for (const socket of sockets) socket.destroy();
      await probing;
    },
  };
}
