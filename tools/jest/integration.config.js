// The tests that need more than Node: Redis, a browser, Docker.
import config from '../../jest.config.js';

export default {
  ...config,
  rootDir: '../..',
  testMatch: ['**/src/**/*.integration.test.ts'],
  testPathIgnorePatterns: [],
  setupFiles: [...config.setupFiles, '<rootDir>/tools/jest/find-chromium.js'],
  globalSetup: '<rootDir>/tools/jest/start-docker.js',
  globalTeardown: '<rootDir>/tools/jest/stop-docker.js',
  // The sandbox's tests count the containers of one engine.
  maxWorkers: 1,
  testTimeout: 120_000,
};
