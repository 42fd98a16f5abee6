import { notationToLatex, proseToHtml } from './typeset.js';

test('sets the formulas of a text, and leaves its prices and markup as text', () => {
  expect(proseToHtml('Solve $x^2$')).toMatch(/^Solve <math><msup>/);
  expect(proseToHtml('$$x$$')).toContain('display="block"');
  expect(proseToHtml('R$ 5 e R$ 3 <b>')).toBe('R$ 5 e R$ 3 &#60;b&#62;');
});

test.each([
  ['x^2 - 10^-3', 'x<sup>2</sup> - 10<sup>-3</sup>'],
  ['(a + b)^12.', '(a + b)<sup>12</sup>.'],
  ['2^3^2, 4^0.5, 2^x and ^2', '2^3^2, 4^0.5, 2^x and ^2'],
])('raises the plain exponents of %s that have one reading', (text, html) => {
  expect(proseToHtml(text)).toBe(html);
});

test.each([
  String.raw`$\frac{1$`,
  String.raw`$\href{https://example.org}{x}$`,
  String.raw`$\def\a{\a\a}\a$`,
  String.raw`$\nothing{<img>}$`,
])('shows %s as it was typed', (text) => {
  expect(proseToHtml(text)).toMatch(/^<code class="unset-formula">[^<]*<\/code>$/);
});

test.each([
  ['2*sqrt(3)', 'en', String.raw`2\sqrt{3}`],
  ['6/8', 'en', String.raw`\frac{6}{8}`],
  ['1,5', 'pt', '1{,}5'],
  ['Paris', 'en', undefined],
  ['no', 'es', undefined],
  ['6 ÷ 2(1+2)', 'en', undefined],
  ['2 +', 'en', undefined],
])('the notation %s in %s is %s', (text, language, latex) => {
  expect(notationToLatex(text, language)).toBe(latex);
});
