import { readChoices } from './choices.js';

const CITIES = ['Lima', 'Quito', 'Washington, D.C.', 'A'];

test.each([
  ['b', undefined, 'B'],
  ['V', undefined, 'V'],
  ['(c) 12', undefined, 'C'],
  ['CA', undefined, 'A+C'],
  ['a, c', undefined, 'A+C'],
  ['A e C', undefined, 'A+C'],
  ['A, E, C', undefined, 'A+C+E'],
  ['A ou C', undefined, 'A or C'],
  ['B|C', undefined, 'B or C'],
  ['A', CITIES, 'D'],
  ['quito', CITIES, 'B'],
  ['Lima, Washington, D.C.', CITIES, 'A+C'],
  ['Quito;Lima;', CITIES, 'A+B'],
  ['Lima\n; Quito', CITIES, 'A+B'],
  ['x', undefined, undefined],
  ['DNA', undefined, undefined],
  ['a + b', undefined, undefined],
  ['F', CITIES, undefined],
  ['Lima or maybe Quito', CITIES, undefined],
])('reads %j among %j as %s', (text, options, expected) => {
  const choices = readChoices(text, options);
  const letters = choices?.indexes.map((index) => String.fromCharCode(65 + index));
  expect(letters?.join(choices.isEither ? ' or ' : '+')).toBe(expected);
});
