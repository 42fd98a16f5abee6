import { hasForm } from '../forms.js';
import { parseNotation } from '../notation/parse.js';
import { print } from '../notation/print.js';
import { withConstants } from '../notation/tree.js';
import { agreesNumerically } from '../numeric/cross-check.js';
import { UNIT_NAMES, unitValue } from '../units/units.js';
import { withBudget } from '../work-budget.js';
import { compare } from './compare.js';
import { differentiate } from './derivative.js';
import { evaluate } from './evaluate.js';
import { signOf } from './sign.js';
import { toExpression } from './to-expression.js';

const parse = (text) => withConstants(parseNotation(text, { decimalMark: '.' }));
const valueOf = (text) => withBudget(() => evaluate(parse(text)));

describe('evaluate', () => {
  it.each([
    ['0.1 + 0.7', '4/5'],
    ['10^80 + 1 - 10^80', '1'],
    ['sqrt(75) + sqrt(12)', '7*sqrt(3)'],
    ['1/(sqrt(5) - 1)', '(1 + sqrt(5))/4'],
    ['sqrt(7 - 4sqrt(3))', '2 - sqrt(3)'],
    ['(-27)^(2/3) + cbrt(16)', '9 + 2*2^(1/3)'],
    ['(2 + i)/(1 - i)', '1/2 + 3*i/2'],
    ['|5 + 12i|', '13'],
    ['log_4(8) + log_6(36) + ln(e^2)', '11/2'],
    ['3^(log_3(7))', '7'],
    ['sin(75°) * cos(π/3)', '(sqrt(2) + sqrt(6))/8'],
    ['atan(1) + cos(asin(3/5))', '4/5 + pi/4'],
    ['floor(-sqrt(2)) + ceil(π)', '2'],
    ['12!/10! + \\binom{6}{2}', '147'],
    ['3^500 mod 7', '2'],
    ['det([[0, 2, 1], [1, 0, 3], [4, 5, 6]])', '17'],
    ['(x + 2)^2 - 4', 'x^2 + 4*x'],
    ['(x^2 - 9)/(2x + 6)', 'x/2 - 3/2'],
    ['(a^2 - b^2)/(a - b)', 'a + b'],
    ['1/x + 1/(x + 1)', '(2*x + 1)/(x^2 + x)'],
    ['|x + 1|/(x |x + 1| + |x + 1|)', '1/(x + 1)'],
    ['sqrt(4x^2)', '2*|x|'],
    ['2^x * 4^x', '2^(3*x)'],
  ])('finds that %s is %s, and the numeric route agrees', (text, expected) => {
    const normal = toExpression(valueOf(text));
    expect(print(normal)).toBe(expected);
    expect(agreesNumerically(parse(text), normal)).toBe(true);
  });

  it.each([
    ['1/(2 - 2)', 'undefined'],
    ['sqrt(-4)', 'undefined'],
    ['ln(0)', 'undefined'],
    ['tan(90°)', 'undefined'],
    ['0^0', 'unsupported'],
    ['log(100)', 'unsupported'],
    ['9**9**9', 'budget'],
    ['1000000000!', 'budget'],
    ['(a + b + c + d)^200', 'budget'],
  ])('gives %s no value: %s', (text, failure) => {
    expect(() => valueOf(text)).toThrow(expect.objectContaining({ failure }));
  });
});

it.each([
  ['sin(x)^2 + cos(x)^2', '1', 'equal'],
  ['sin(2x)', '2 sin(x) cos(x)', 'equal'],
  ['sqrt(x^2)', 'x', 'different'],
  ['3^(-70)', '3^(-71)', 'different'],
  ['π', '3.14159265358979323846264338327950288419716939937510', 'different'],
  ['ln(x^2)', '2 ln(x)', 'undecided'],
])('compares %s with %s: %s', (a, b, sameness) => {
  expect(compare(valueOf(a), valueOf(b))).toBe(sameness);
});

it.each([
  ['sqrt(2) + sqrt(3) - π', 1],
  ['cos(2)', -1],
  ['sin(1)^2 + cos(1)^2 - 1', 0],
  ['sin(20°)^2 + sin(70°)^2 - 1', 0],
  ['sin(18°)^2 + cos(18°)^2 - 1', 0],
])('finds that the sign of %s is %i', (text, sign) => {
  expect(signOf(valueOf(text))).toBe(sign);
});

it('gives no sign to a zero that it cannot prove', () => {
  expect(() => signOf(valueOf('sin(2) - 2 sin(1) cos(1)'))).toThrow('could not be told apart');
});

it.each([
  ['1/3', '0.33333333333333333333'],
  ['3^(-70)', '0'],
  ['|x|', 'x'],
])('the numeric route tells %s from %s', (a, b) => {
  expect(agreesNumerically(parse(a), parse(b))).toBe(false);
});

it.each(UNIT_NAMES)('agrees with mathjs on the size of 1 %s', (name) => {
  expect(agreesNumerically({ kind: 'unit', name }, toExpression(unitValue(name)))).toBe(true);
});

it.each([
  ['x^3/3 + 2^x', 'x^2 + ln(2)*2^x'],
  ['x sin(x)', 'x*cos(x) + sin(x)'],
  ['ln(x) + sqrt(x)', '1/(2*sqrt(x)) + 1/x'],
])('differentiates %s', (text, expected) => {
  expect(compare(evaluate(differentiate(parse(text), 'x')), valueOf(expected))).toBe('equal');
});

it.each([
  [
    'simplest',
    ['3/4', '-5', '0.75', '1 1/2', '2sqrt(2)', 'x^2 - 1', '(1 + sqrt(5))/2', '3x/4'],
    ['6/8', '2 + 2', '2^3', 'sqrt(8)', '1/sqrt(2)', 'x + x', '4/1', '2 + x + 1'],
  ],
  ['expanded', ['x^2 + 2x'], ['x(x + 2)']],
  ['decimal', ['0.5', '3'], ['1/2']],
  ['fraction', ['-7/2'], ['3.5', '3 1/2']],
  ['scientific', ['1.2 × 10^-3'], ['12 × 10^-4', '0.0012']],
])('knows the %s form', (form, accepted, refused) => {
  expect([...accepted, ...refused].filter((text) => hasForm(parse(text), form))).toEqual(accepted);
});
