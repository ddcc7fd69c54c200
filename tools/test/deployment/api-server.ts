import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { Child } from '../../src/launcher/child.ts';
import { startAll } from '../../src/launcher/cleanup.ts';
import { reservePort } from '../../src/launcher/ports.ts';
import { answers } from '../../src/launcher/product.ts';
import { randomSecret } from '../../src/launcher/secrets.ts';
import { temporaryFolder } from '../../src/testing/temporary-folder.ts';
import { run } from './run.ts';

/** A real control plane on loopback. It has no node and no controllers, so no pod ever runs. */
export function startApiServer() {
  return startAll(async (defer) => {
    const folder = temporaryFolder(defer);
    const loopbackUrl = async (scheme: string) => `${scheme}://127.0.0.1:${await reservePort()}`;
    const [etcd, peer, server] = await Promise.all(['http', 'http', 'https'].map(loopbackUrl));
    const token = randomSecret();
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    writeFileSync(`${folder}/key`, privateKey.export({ type: 'pkcs1', format: 'pem' }));
    writeFileSync(`${folder}/tokens`, `${token},test,1,system:masters\n`);
    const cluster = { server, 'certificate-authority': `${folder}/apiserver.crt` };
    writeFileSync(
      `${folder}/config`,
      JSON.stringify({
        clusters: [{ name: 'test', cluster }],
        users: [{ name: 'test', user: { token } }],
        contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
        'current-context': 'test',
      }),
      { mode: 0o600 },
    );
    const env = { KUBECONFIG: `${folder}/config`, HOME: folder };
    const kubectl = (args: string[], input?: string) => run('kubectl', args, { env, input });

    async function start(command: string, flags: object, isReady: () => Promise<boolean>) {
      const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
      const options = { env: process.env };
      const child = new Child({
        name: command,
        command,
        args,
        options,
        isReady,
        log: () => undefined,
      });
      defer(() => child.stop('SIGKILL'));
      await child.start();
    }
    await start(
      'etcd',
      {
        'data-dir': `${folder}/etcd`,
        'listen-client-urls': etcd,
        'advertise-client-urls': etcd,
        'listen-peer-urls': peer,
        'initial-advertise-peer-urls': peer,
        'initial-cluster': `default=${peer}`,
      },
      () => answers(`${etcd}/health`),
    );
    await start(
      'kube-apiserver',
      {
        'etcd-servers': etcd,
        'cert-dir': folder,
        'bind-address': '127.0.0.1',
        'advertise-address': '127.0.0.1',
        'secure-port': new URL(server).port,
        'endpoint-reconciler-type': 'none',
        'token-auth-file': `${folder}/tokens`,
        'authorization-mode': 'RBAC',
        'service-account-key-file': `${folder}/key`,
        'service-account-signing-key-file': `${folder}/key`,
        'service-account-issuer': server,
        'service-cluster-ip-range': '10.96.0.0/16',
      },
      () => kubectl(['get', '--raw=/readyz']).then(() => true),
    );
    return { kubectl, helm: (args: string[]) => run('helm', args, { env }) };
  });
}
