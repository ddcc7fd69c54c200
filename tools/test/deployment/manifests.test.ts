import { readFileSync } from 'node:fs';
import { MANIFESTS_FILE, withHeader } from '../../src/deployment/manifests.ts';

test('k8s/ is what the present chart gave; if not, run make k8s', () => {
  const [header, ...lines] = readFileSync(MANIFESTS_FILE, 'utf8').split('\n');
  expect(withHeader(lines.join('\n')).split('\n', 1)[0]).toBe(header);
});
