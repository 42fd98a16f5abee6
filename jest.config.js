import { availableParallelism } from 'node:os';
import { BUNDLED } from './tools/jest/bundle-libraries.js';

export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools/release'],
  testMatch: ['**/src/**/*.test.ts'],
  testPathIgnorePatterns: ['\\.(integration|live|package)\\.test\\.ts$'],
  testEnvironment: 'node',
  testEnvironmentOptions: { customExportConditions: ['@quaestio/source', 'node'] },
  testTimeout: 60_000,
  // Many tests wait for a process or a deadline, so one more worker keeps the cores busy.
  maxWorkers: availableParallelism() + 1,
  // Node never frees a test file's modules, and a full heap slows the files after it.
  workerIdleMemoryLimit: '600MB',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  globalSetup: '<rootDir>/tools/jest/bundle-libraries.js',
  setupFiles: ['<rootDir>/tools/jest/own-data-folder.js', '<rootDir>/tools/jest/no-docker.js'],
  moduleNameMapper: {
    ...Object.fromEntries(BUNDLED.map(([name, file]) => [`^${name}$`, file])),
    '^(\\.{1,2}/.*)\\.js$': ['$1.ts', '$1.tsx', '$1.js'],
  },
  transform: {
    'built\\.precomputed\\.ts$': '<rootDir>/tools/jest/web-assets.js',
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          parser: { syntax: 'typescript' },
          target: 'es2023',
          experimental: { keepImportAttributes: true },
        },
      },
    ],
    '\\.tsx$': [
      '@swc/jest',
      {
        jsc: {
          parser: { syntax: 'typescript', tsx: true },
          target: 'es2023',
          transform: { react: { runtime: 'automatic', importSource: 'hono/jsx' } },
        },
      },
    ],
  },
};
