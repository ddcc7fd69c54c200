import { once } from 'node:events';

export default async function teardown() {
  const host = globalThis.larderTestHost;
  if (host.kill()) await once(host, 'exit');
}
