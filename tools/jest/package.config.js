// The tests that pack and install what a release ships. They need git and an npm registry.
import config from '../../jest.config.js';

export default {
  ...config,
  rootDir: '../..',
  testMatch: ['**/src/**/*.package.test.ts'],
  testPathIgnorePatterns: [],
  testTimeout: 15 * 60_000,
  verbose: true,
  maxWorkers: 2,
};
