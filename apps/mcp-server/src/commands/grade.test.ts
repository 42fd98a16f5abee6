import { quaestio } from '../testing/binary.js';

test.each([
  [['-1/2', '-0.5'], 0, /^equivalent: /],
  [['3/4', '6/8', '--question', 'Simplify 6/8'], 1, /^different: The value is right/],
  [['3/4', '0.75', '--form', 'fraction', '--json'], 1, /"fault": "form"/],
  [['5 cm', '5', '--strict'], 3, /^undecided: /],
  [['3/4', '0.75', '--form', 'tidy'], 2, /form/],
  [['3/4'], 2, /needs a key and an answer/],
])('grade %j exits with %i', async (args, expected, message) => {
  const { stdout, stderr, code } = await quaestio(['grade', ...args]);
  expect(stdout + stderr).toMatch(message);
  expect(code).toBe(expected);
});
