import { call, parseNotation } from '@quaestio/math';
import { follows } from './follows.js';
import { Working } from './working.js';

const assumptions = { positive: new Set(), domain: 'real' };
const read = (text) => {
  if (text === 'no solution') return call('or');
  const joiner = ['or', 'and'].find((word) => text.includes(` ${word} `));
  return joiner ? call(joiner, ...text.split(` ${joiner} `).map(read)) : parseNotation(text);
};
const stepFollows = (keeps, before, after) =>
  follows(
    { rule: { name: 'test', keeps }, before: read(before), after: read(after), substeps: [] },
    assumptions,
  ) !== false;

it.each([
  ['2/3 + 3/4', '8/12 + 9/12', true],
  ['2/3 + 3/4', '5/7', false],
  ['(x + 1)^2', 'x^2 + 2x + 1', true],
  ['(x + 1)^2', 'x^2 + 1', false],
  ['sqrt(x^2)', 'x', false],
  ['2(x + 1) < 3 + 4', '2x + 2 < 7', true],
  ['2(x + 1) < 7', '2x + 2 > 7', false],
  ['(4 ± sqrt(8))/2', '2 ± sqrt(2)', true],
  ['(4 ± sqrt(8))/2', '2 ± sqrt(8)', false],
  ['d/dx (x sin(x))', 'sin(x) + x cos(x)', true],
  ['d/dx (x sin(x))', 'cos(x)', false],
])('judges whether %s keeps its value as %s', (before, after, verdict) => {
  expect(stepFollows('value', before, after)).toBe(verdict);
});

it.each([
  ['3x + 1 = 7', '3x = 6', true],
  ['3x + 1 = 7', '3x = 8', false],
  ['x^2 = 3x', 'x = 3', false],
  ['x + y = 5 and x - y = 1', '2x = 6', true],
  ['x + y = 5 and x - y = 1', '2x = 4', false],
  ['x^3 - x = 0', 'x = -1 or x = 0 or x = 1', true],
  ['x^3 - x = 0', 'x = -1 or x = 1', false],
  ['x^2 - 4 = 0', 'x = 2 or x = 4', false],
  ['sqrt(x + 6) = x', 'x + 6 = x^2', true],
  ['x = 1', '(x - 1)^2/(x - 1) = 0', false],
  ['y = x + 1 and x y = 6', 'x(x + 1) = 6', true],
  ['y = x + 1 and x y = 6', 'x^2 + 1 = 6', false],
  ['x y = 0', 'x = 0 or y = 0', true],
  ['x y = 0', 'x = 0', false],
])('judges whether %s keeps every solution in %s', (before, after, verdict) => {
  expect(stepFollows('solutions', before, after)).toBe(verdict);
});

it.each([
  ['-2x > 6', 'x < -3', true],
  ['-2x > 6', 'x > -3', false],
  ['2x >= 6', 'x > 3', false],
  ['x > 3', 'x > 2', false],
  ['1 < 2x + 3 <= 7', '-1 < x <= 2', true],
  ['x^2 > 4', 'x < -2 or x > 2', true],
  ['x^2 > 4', 'x > 2', false],
  ['1/x < 1', '1 < x', false],
  ['1/x < 1', 'x < 0 or x > 1', true],
  ['(x - 1)/(x + 2) >= 0', 'x <= -2 or x >= 1', false],
  ['|x - 1| < 2', 'x > -1 and x < 3', true],
  ['x^2 + 1 < 0', 'no solution', true],
  ['x^2 <= 0', 'no solution', false],
  ['x^2 = 5', 'x = 0 ± sqrt(5)', true],
  ['sqrt(x + 6) = x', 'x + 6 = x^2', false],
  ['2x + y < 4', 'y < 4 - 2x', true],
  ['2x - y < 4', 'y < 2x - 4', false],
  ['x + y = 5 and x - y = 1', 'x + y = 5 and 2x = 6', true],
  ['x + y = 5 and x - y = 1', 'x = 3 and y = 2', true],
  ['x + y = 5 and x - y = 1', '2x = 6', false],
])('judges whether %s has just the solutions of %s', (before, after, verdict) => {
  expect(stepFollows('sameSolutions', before, after)).toBe(verdict);
});

it.each([
  ['∫ 2x dx', 'x^2 + 7', true],
  ['∫ 2x dx', '2x^2', false],
  ['3 ∫ cos(x) dx', '3 sin(x)', true],
])('judges whether %s has the slope of %s', (before, after, verdict) => {
  expect(stepFollows('slope', before, after)).toBe(verdict);
});

it('keeps a step that does not follow out of the derivation, and ends the proof', () => {
  const working = new Working();
  const rule = { name: 'add', keeps: 'value' };
  working.rewrite(read('2 + 2'), rule, read('4'), assumptions);
  expect(() => working.rewrite(read('2 + 2'), rule, read('5'), assumptions)).toThrow(
    'did not confirm the step "add"',
  );
  expect(working.steps).toHaveLength(1);
});
