import { Linter } from 'eslint';
import { importBoundaries } from '../../scripts/import-boundaries.js';
import { ROOT } from '../src/launcher/paths.ts';

function isAllowed(file: string, specifier: string) {
  const config = {
    files: ['**/*.ts'],
    plugins: { larder: { rules: { boundaries: importBoundaries } } },
    rules: { 'larder/boundaries': 'error' },
  };
  return (
    new Linter({ cwd: ROOT }).verify(`import '${specifier}';`, config, `${ROOT}/${file}`).length ===
    0
  );
}

test.each([
  ['services/billing/src/main.ts', '../../identity/src/config.ts'],
  ['gateway/src/main.ts', '@larder/planner'],
  ['packages/food/src/index.ts', '../../../gateway/src/app.ts'],
  ['services/planner/src/main.ts', '@larder/tools/testing'],
  ['frontend/src/features/plans/page.ts', '../account/api.ts'],
  ['frontend/src/features/plans/page.ts', '../../app/store.ts'],
  ['frontend/src/components/ui/button.ts', '@larder/contracts'],
])('%s may not import %s', (file, specifier) => {
  expect(isAllowed(file, specifier)).toBe(false);
});

test.each([
  ['services/planner/src/main.ts', '@larder/food'],
  ['services/planner/test/plans.test.ts', '@larder/tools/testing'],
  ['frontend/src/app/routes.ts', '../features/plans/page.ts'],
  ['frontend/src/features/plans/page.ts', '../../components/ui/button.ts'],
])('%s may import %s', (file, specifier) => {
  expect(isAllowed(file, specifier)).toBe(true);
});
