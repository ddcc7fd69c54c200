import { availableParallelism } from 'node:os';

const isVerifying = process.env.VERIFY === '1';

/** @type {import('jest').Config} */
export default {
  roots: ['packages', 'services', 'gateway', 'frontend', 'tools', 'e2e'].map(
    (folder) => `<rootDir>/${folder}`,
  ),
  testMatch: ['**/*.test.ts', '**/*.test.tsx'],
  testPathIgnorePatterns: ['/node_modules/', ...(isVerifying ? [] : ['\\.verify\\.test\\.'])],
  // A worker may start a whole product of its own.
  maxWorkers: Math.min(availableParallelism(), 4),
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'esnext',
          transform: { react: { runtime: 'automatic' } },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
  testEnvironment: '<rootDir>/tools/src/testing/jest-environment.js',
  setupFilesAfterEnv: ['<rootDir>/tools/src/testing/jest-retries.js'],
  globalSetup: '<rootDir>/tools/src/testing/jest-setup.js',
  globalTeardown: '<rootDir>/tools/src/testing/jest-teardown.js',
  cacheDirectory: '<rootDir>/.cache/jest',
  // Long enough to start a whole product on a busy machine; no test asserts on speed.
  testTimeout: isVerifying ? 1_800_000 : 180_000,
  // Jest keeps every ES module that a worker has loaded.
  workerIdleMemoryLimit: '1500MB',
};
