export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools/release'],
  testMatch: ['**/src/**/*.test.ts'],
  testPathIgnorePatterns: ['\\.(integration|live|package)\\.test\\.ts$'],
  testEnvironment: 'node',
  testEnvironmentOptions: { customExportConditions: ['@quaestio/source', 'node'] },
  testTimeout: 60_000,
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  globalSetup: '<rootDir>/tools/jest/bundle-mathjs.js',
  setupFiles: ['<rootDir>/tools/jest/own-data-folder.js', '<rootDir>/tools/jest/no-docker.js'],
  moduleNameMapper: {
    '^mathjs$': '<rootDir>/node_modules/.cache/quaestio/mathjs.mjs',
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
