import { withBudget } from '../work-budget.js';
import { parseNotation } from './parse.js';
import { print } from './print.js';
import { everyReading } from './readings.js';

const readingsOf = (text, options = {}) =>
  everyReading((choose) => print(parseNotation(text, { ...options, choose }))).map(
    ({ result }) => result,
  );

describe('parseNotation', () => {
  it.each([
    ['2 + 3 × 4', '2 + 3*4'],
    ['-3^2', '-3^2'],
    ['2^3^2', '2^(3^2)'],
    ['x**2/2', 'x^2/2'],
    ['3xy²', '3*x*y^2'],
    ['4 x 5', '4*5'],
    ['1/2 ÷ 3/4', '1/2/(3/4)'],
    ['2 1/2 + 1¼', '2 1/2 + 1 1/4'],
    ['12 : 4', '12/4'],
    ['$\\dfrac12 \\cdot \\left(x + 1\\right)$', '1/2*(x + 1)'],
    ['\\sqrt[3]{8} + ∛8 + √2', '8^(1/3) + 8^(1/3) + sqrt(2)'],
    ['sen 30° + \\cos^2 x', 'sin(30°) + cos(x)^2'],
    ['sin π/6', 'sin(pi/6)'],
    ['log₂ 32 + log10(100)', 'log_2(32) + log_10(100)'],
    ['||x| - 1|', 'abs(|x| - 1)'],
    ['1 < x \\le 3', '1 < x ≤ 3'],
    ['(-\\infty, 2] \\cup \\{3\\}', '(-∞, 2] ∪ {3}'],
    ['\\int_0^1 x\\,dx', 'integral(x, x, 0, 1)'],
    ['\\lim_{x \\to 0^+} 1/x', 'limit(1/x, x, 0, 1)'],
    ['\\begin{vmatrix}1 & 2\\\\3 & 4\\end{vmatrix}', 'det([[1, 2], [3, 4]])'],
    ['0.1\\overline{6} + 0.333...', '1/6 + 1/3'],
    ['1 000 000 + 1,234.5 + 1.5e3', '1000000 + 1234.5 + 1500'],
    ['101_2 + 0xFF', '101_2 + FF_16'],
    ["f'(2) + a(b + c)^2", "f'(2) + a*(b + c)^2"],
  ])('reads %s one way', (text, printed) => {
    expect(readingsOf(text)).toEqual([printed]);
  });

  it.each([
    ['6 ÷ 2(1 + 2)', ['6/2*(1 + 2)', '6/(2*(1 + 2))']],
    ['1.500', ['1.500', '1500']],
    ['e^2x', ['e^2*x', 'e^(2*x)']],
    ['8^1/3', ['8^1/3', '8^(1/3)']],
    ['√2x', ['sqrt(2)*x', 'sqrt(2*x)']],
    ['sin x/2', ['sin(x)/2', 'sin(x/2)']],
    ['(2,5)', ['2.5', '(2, 5)']],
  ])('offers both readings of %s', (text, readings) => {
    expect(readingsOf(text)).toEqual(readings);
  });

  it("settles a decimal mark by the language, or by the text's other numbers", () => {
    expect(readingsOf('1.500', { decimalMark: ',' })).toEqual(['1500']);
    expect(readingsOf('1.500 + 2,5')).toEqual(['1500 + 2.5']);
    expect(readingsOf('1.500 + 2.5', { decimalMark: ',' })).toHaveLength(2);
  });

  it.each(['2 +', '(1 + 2', '5!!', 'x2', '2 3', '7 % 3', '7 // 2', 'log(2, 8)', '1.2.3'])(
    'refuses %s',
    (text) => {
      expect(() => parseNotation(text)).toThrow(expect.objectContaining({ failure: 'notation' }));
    },
  );

  it('refuses deep nesting before the stack runs out', () => {
    const nested = `${'('.repeat(10_000)}1${')'.repeat(10_000)}`;
    expect(() => withBudget(() => parseNotation(nested))).toThrow('nested too deeply');
  });
});
