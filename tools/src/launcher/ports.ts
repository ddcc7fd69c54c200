import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Below the range from which systems number outgoing connections. */
const PORT_RANGE = [12_000, 32_000] as const;

export async function isPortFree(port: number): Promise<boolean> {
  const server = createServer().listen(port, LOOPBACK);
  try {
    await once(server, 'listening');
    await once(server.close(), 'close');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

/**
 * A free TCP port. The UDP port of the same number is held for as long as this process lives, which
 * keeps other launchers off it while its owner starts or restarts.
 */
export async function reservePort(): Promise<number> {
  for (;;) {
    const port = randomInt(...PORT_RANGE);
    const claim = createSocket('udp4').bind(port, LOOPBACK).unref();
    const isClaimed = await once(claim, 'listening').then(
      () => true,
      () => false,
    );
    if (isClaimed && (await isPortFree(port))) return port;
    claim.close();
  }
}
