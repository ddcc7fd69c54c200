import path from 'node:path';

const ROOT = path.resolve(import.meta.dirname, '..');

/** The workspace that holds a path given from the root: `packages/food`, `gateway`. */
function workspaceOf(file) {
  return /^(?:(?:packages|services)\/)?[^/]+/.exec(file)[0];
}

const featureOf = (file) => /^frontend\/src\/features\/([^/]+)/.exec(file)?.[1];
const isTest = (file) => /^e2e\/|\/test\//.test(file);

const APPS = {
  gateway: 'gateway',
  frontend: 'frontend',
  tools: 'tools',
  e2e: 'e2e',
  identity: 'services/identity',
  billing: 'services/billing',
  planner: 'services/planner',
  catalog: 'services/catalog',
  'store-locator': 'services/store-locator',
};

/** Where an import points, from the root; nothing for a third party's module. */
function resolve(importer, specifier) {
  if (specifier.startsWith('.')) return path.posix.join(path.posix.dirname(importer), specifier);
  const name = /^@larder\/([^/]+)/.exec(specifier)?.[1];
  return name && (APPS[name] ?? `packages/${name}`);
}

function findViolation(importer, target) {
  const [from, to] = [workspaceOf(importer), workspaceOf(target)];
  const isProduction = !isTest(importer) && from !== 'tools';
  if (from === 'tools' && to === 'scripts') return false;
  if (from !== to && !to.startsWith('packages/') && importer.includes('/')) {
    if (to === 'tools') return isProduction && 'Production code never imports tools.';
    if (from.startsWith('packages/')) return 'A package never imports an app.';
    return 'Apps never import each other: move what they share into a package.';
  }
  if (!importer.startsWith('frontend/src/')) return false;
  if (importer.startsWith('frontend/src/components/ui/')) {
    const knowsDomain = from !== to || featureOf(target) || target.startsWith('frontend/src/app/');
    return knowsDomain && 'components/ui knows no domain.';
  }
  const isApp = /^frontend\/src\/(app\/|[^/]+$)/.test(importer);
  if (isApp) return false;
  if (target.startsWith('frontend/src/app/')) return 'Only the entry points import app/.';
  const crosses = featureOf(target) && featureOf(target) !== featureOf(importer);
  return crosses && 'Only app/ imports a feature: compose features there.';
}

/** An ESLint rule: imports point down. */
export const importBoundaries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const importer = path.relative(ROOT, context.filename);
    function check({ source }) {
      const target = typeof source?.value === 'string' && resolve(importer, source.value);
      const message = target && findViolation(importer, target);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
