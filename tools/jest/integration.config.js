// The tests that need more than Node: Redis, a browser.
import config from '../../jest.config.js';

export default {
  ...config,
  rootDir: '../..',
  testMatch: ['**/src/**/*.integration.test.ts'],
  testPathIgnorePatterns: [],
  testTimeout: 120_000,
};
