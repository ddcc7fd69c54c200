import fs from 'node:fs';
import { CACHE_DIR } from '../../src/launcher/paths.ts';
import { run } from './run.ts';

/** Debian with Node 24 and npm, for a machine that reaches no image registry. */
export async function baseFileSystem(): Promise<string> {
  const root = `${CACHE_DIR}/image-base`;
  if (fs.existsSync(root)) return root;
  const draft = `${root}-draft`;
  fs.rmSync(draft, { recursive: true, force: true });
  await run('debootstrap', ['--variant=minbase', 'bookworm', draft]);
  // Without an overlay file system, every stage of a build copies the whole base.
  for (const folder of ['var/cache/apt', 'var/lib/apt', 'usr/share/doc', 'usr/share/locale'])
    fs.rmSync(`${draft}/${folder}`, { recursive: true });
  const node = `node-linux-${process.arch}`;
  await run('npm', [
    'install',
    `--prefix=${draft}/opt/node`,
    '--ignore-scripts',
    `${node}@24`,
    'npm@11',
  ]);
  fs.symlinkSync(`/opt/node/node_modules/${node}/bin/node`, `${draft}/usr/local/bin/node`);
  fs.symlinkSync('/opt/node/node_modules/npm/bin/npm-cli.js', `${draft}/usr/local/bin/npm`);

  // The build must reach the registry as this machine does.
  const npmrc = [`registry=${(await run('npm', ['config', 'get', 'registry'])).trim()}`];
  if (process.env.NODE_EXTRA_CA_CERTS) {
    fs.copyFileSync(process.env.NODE_EXTRA_CA_CERTS, `${draft}/opt/node/ca.pem`);
    npmrc.push('cafile=/opt/node/ca.pem');
  }
  fs.writeFileSync(`${draft}/root/.npmrc`, npmrc.join('\n'));
  fs.renameSync(draft, root);
  return root;
}
