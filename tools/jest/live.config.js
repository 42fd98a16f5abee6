// The tests that call the providers set in the environment or .env. CI never runs them.
import config from '../../jest.config.js';

export default {
  ...config,
  rootDir: '../..',
  testMatch: ['**/src/**/*.live.test.ts'],
  testPathIgnorePatterns: [],
  // Each provider's own deadline ends a slow call first.
  testTimeout: 30 * 60_000,
  verbose: true,
};
