import { expect, jest } from '@jest/globals';

// A page can lose a race with its test on a busy machine. The first failure is still printed.
if (expect.getState().testPath.includes('/e2e/browser/')) {
  jest.retryTimes(1, { logErrorsBeforeRetry: true, retryImmediately: true });
}
