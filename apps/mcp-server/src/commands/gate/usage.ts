import type { Command } from '../command.js';

export const GATE_COMMAND: Command = {
  usage: 'gate REPORT|FOLDER…',
  summary: "Pass or fail a build on one run's JUnit reports. By default every test must pass.",
  flags: {
    '--history REPORT|FOLDER': 'Another run of the same code, to find flaky tests; repeat it.',
    '--max-flaky N': 'Fail when more tests both passed and failed.',
    '--max-failed, --max-errors N': 'Allow some failures, or some errors.',
    '--min-pass-rate RATE': 'From 0 to 1, of the tests that ran.',
    '--min-tests, --max-skipped N': 'Fail when too few tests ran.',
    '--max-duration-s SECONDS': "Fail when the tests' times add up to more.",
    '--merge-reruns': 'Read repeated test cases as reruns of one test.',
    '--json': 'Print the verdict, counts and flaky tests as JSON.',
  },
  load: () => import('./gate.js'),
};
