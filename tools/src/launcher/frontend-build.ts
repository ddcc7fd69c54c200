import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { CACHE_DIR, ROOT } from './paths.ts';

const NOT_SOURCE = /^(node_modules|dist|test)$|\.tsbuildinfo$/;

/** A workspace and every workspace that it depends on. */
function withDependencies(workspace: string): string[] {
  const { dependencies = {} } = JSON.parse(
    fs.readFileSync(path.join(ROOT, workspace, 'package.json'), 'utf8'),
  ) as { dependencies?: Record<string, string> };
  const own = Object.keys(dependencies).filter((name) => name.startsWith('@larder/'));
  return [
    workspace,
    ...own.flatMap((name) => withDependencies(name.replace('@larder', 'packages'))),
  ];
}

function sourceFiles(folder: string): string[] {
  return fs
    .readdirSync(path.join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? sourceFiles(file) : [file];
    });
}

function hashSources(): string {
  const files = new Set(withDependencies('frontend').flatMap(sourceFiles));
  const hash = createHash('sha256');
  for (const file of [...files, 'package-lock.json', 'tsconfig.base.json'].sort()) {
    hash.update(`\0${file}\0`).update(fs.readFileSync(path.join(ROOT, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

/** The folder of a build of the present sources. Builds only when there is none yet. */
export async function buildFrontend(onBuild?: () => void): Promise<string> {
  const folder = path.join(CACHE_DIR, 'frontend', hashSources());
  if (fs.existsSync(folder)) return folder;
  onBuild?.();
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    await promisify(execFile)('npm', ['run', 'build', '-w', 'frontend'], {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: 'production', FRONTEND_OUT_DIR: draft },
    });
    // Another launcher may have finished the same build meanwhile.
    if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
