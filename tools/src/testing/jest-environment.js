import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    // Each use of a global passes through the sandbox, which makes the solver three times slower.
    runInContext('const { Math } = globalThis', this.context);
  }
}
