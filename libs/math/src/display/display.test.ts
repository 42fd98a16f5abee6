import { compare, display, evaluate, parseNotation, textInLatex } from '../index.js';

const FORMS = [
  ['3*x^2 - sqrt(2)/2', '3x² - √2/2', '3x^{2} - \\frac{\\sqrt{2}}{2}'],
  ['2*(x + 1)*(x - 1)', '2(x + 1)(x - 1)', '2\\left(x + 1\\right)\\left(x - 1\\right)'],
  ['3*(-2)', '3 × (-2)', '3 \\cdot \\left(-2\\right)'],
  ['(2/3)*x', '(2/3)x', '\\frac{2}{3}x'],
  ['(2/3)/(3/4)', '(2/3) ÷ (3/4)', '\\frac{2}{3} \\div \\frac{3}{4}'],
  ['(2*3)/(4*5)', '(2 × 3)/(4 × 5)', '\\frac{2 \\cdot 3}{4 \\cdot 5}'],
  ['x*x', 'x × x', 'x \\cdot x'],
  ['sqrt(2)*x', '√2 × x', '\\sqrt{2} \\cdot x'],
  ['2^x*y', '2^x × y', '2^{x} \\cdot y'],
  ['(-2)^3 + x^(-1)', '(-2)³ + x⁻¹', '\\left(-2\\right)^{3} + x^{-1}'],
  ['5 - (x + 1)', '5 - (x + 1)', '5 - \\left(x + 1\\right)'],
  ['\\sqrt[3]{x + 1}', '∛(x + 1)', '\\sqrt[3]{x + 1}'],
  ['2*pi*r', '2πr', '2\\pi r'],
  ['x*sin(x)', 'x sin(x)', 'x\\sin\\left(x\\right)'],
  ['log_2(8)', 'log₂(8)', '\\log_{2}\\left(8\\right)'],
  ['15%*|x|', '15% × |x|', '15\\% \\cdot \\left|x\\right|'],
];

it.each(FORMS)('shows %s as %s', (plain, text, latex) => {
  const expr = parseNotation(plain);
  expect(display(expr)).toBe(text);
  expect(display(expr, { medium: 'latex' })).toBe(latex);
});

it.each(FORMS)('writes LaTeX that reads back with the value of %s', (plain, _, latex) => {
  expect(compare(evaluate(parseNotation(latex)), evaluate(parseNotation(plain)))).toBe('equal');
});

it('writes a decimal comma without the space of a list', () => {
  const expr = parseNotation('2.5 <= x');
  expect(display(expr, { mark: ',' })).toBe('2,5 ≤ x');
  expect(display(expr, { mark: ',', medium: 'latex' })).toBe('2{,}5 \\le x');
});

it('lets no character of a text act as a LaTeX command', () => {
  expect(textInLatex('\\input{área} 5% $')).toBe(
    '\\backslash \\text{input}\\{\\text{área}\\} 5\\% \\$',
  );
});
