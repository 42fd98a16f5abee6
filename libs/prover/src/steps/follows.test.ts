import { call, parseNotation } from '@quaestio/math';
import { follows } from './follows.js';
import { Working } from './working.js';

const assumptions = { positive: new Set(), domain: 'real' };
const read = (text) => {
  const joiner = ['and', 'or'].find((word) => text.includes(` ${word} `));
  const parts = text.split(/ (?:and|or) /).map((part) => parseNotation(part));
  return joiner ? call(joiner, ...parts) : parts[0];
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
])('judges whether %s keeps every solution in %s', (before, after, verdict) => {
  expect(stepFollows('solutions', before, after)).toBe(verdict);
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
