import { calculate } from './calculate.js';

it('gives the exact value, under the decimal mark that it is told', () => {
  expect(calculate('1.500 + 1', { decimalMark: '.' })).toEqual({ ok: true, value: '5/2' });
  expect(calculate('1.500 + 1', { decimalMark: ',' })).toEqual({ ok: true, value: '1501' });
});

it.each([
  ['1/0', 'division by zero'],
  ['x + 1', 'x has no value'],
  ['2 +', 'unexpected "+"'],
])('says why %s has no value', (text, reason) => {
  expect(calculate(text)).toEqual({ ok: false, reason });
});
