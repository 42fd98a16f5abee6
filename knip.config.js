// `npm run lint` refuses files, exports and dependencies that nothing uses.
import workspace from './package.json' with { type: 'json' };

const TESTS = 'src/**/*.test.ts';
const LIB = [TESTS, 'src/**/*-process.ts'];

/** What the bundles load from outside themselves. `npm run test:package` checks that list. */
const UNBUNDLED = Object.keys(workspace.dependencies);

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Programs that are not npm's, and jest's bundles, which are made on each run.
  exclude: ['binaries', 'unresolved'],
  // Packages listed as ignored are run or read by their path.
  workspaces: {
    '.': {
      entry: ['tools/*/*.js'],
      ignoreDependencies: [...UNBUNDLED, '@nx/js', 'hono', 'jest', 'nx'],
    },
    'apps/*': { entry: [TESTS, 'src/main.ts'], ignoreDependencies: UNBUNDLED },
    'libs/*': { entry: LIB },
    'libs/extract': {
      entry: [...LIB, 'src/formula/testing/round-trip.ts'],
      ignoreDependencies: [/^@tesseract\.js-data\//],
    },
    'libs/prover': { entry: [TESTS, 'src/testing/soundness/measure.ts'] },
    'libs/web': {
      entry: [TESTS, 'src/**/*.browser.ts', 'src/**/*.precomputed.ts'],
      ignoreDependencies: [/^@fontsource/],
    },
    'tools/*': { entry: [TESTS, 'src/main.ts'] },
    'tools/release': { entry: [TESTS], ignoreDependencies: ['@arethetypeswrong/cli'] },
  },
};
