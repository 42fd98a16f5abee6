import fc from 'fast-check';

/** One formula in the notations of TeX, Typst and LibreOffice. */
const formula = (tex, typst = tex, star = typst) => ({ tex, typst, star });

/** Fills `#1`, `#2`… in each notation's pattern. */
const pattern =
  (...notations) =>
  (parts) =>
    formula(
      ...['tex', 'typst', 'star'].map((name, index) =>
        notations[index].replace(/#(\d)/g, (_mark, place) => parts[place - 1][name]),
      ),
    );
const made = (parts, ...notations) => fc.tuple(...parts).map(pattern(...notations));
const oneOf = (...formulas) => fc.constantFrom(...formulas.map((one) => formula(...[one].flat())));
const whole = (min, max) => fc.integer({ min, max }).map((value) => formula(String(value)));

const letter = oneOf(...'xyzabnt', ['\\alpha ', 'alpha', '%alpha'], ['\\pi ', 'pi', '%pi']);
const number = fc.oneof(whole(2, 9), whole(10, 999), oneOf('0.5', '3.25'));
const sign = oneOf('+', '-', '+', '-', ['\\cdot ', 'dot', 'cdot'], ['\\times ', 'times']);
const relation = oneOf('=', '=', '<', ['\\leq ', '<='], ['\\geq ', '>='], ['\\neq ', '!=', '<>']);
const power = (base, exponent) => made([base, exponent], '#1^{#2}', '#1^(#2)', '#1^{#2}');
const fraction = (top, bottom) =>
  made([top, bottom], '\\frac{#1}{#2}', 'frac(#1, #2)', '{{#1} over {#2}}');
const bracketed = (inner) => made([inner], '\\left(#1\\right)', '(#1)', 'left ( #1 right )');
const product = (one, other) => made([one, other], '#1 #2', '#1 #2', '#1 #2');
const joined = (one, between, other) =>
  made([one, between, other], '#1#2#3', '#1 #2 #3', '#1 #2 #3');

const exponent = fc.oneof(
  whole(2, 12),
  letter,
  made([whole(1, 5)], '-#1', '-#1', '-#1'),
  joined(letter, oneOf('+', '-'), whole(1, 3)),
  fraction(whole(1, 3), whole(4, 7)),
  power(letter, whole(2, 3)),
);
const simple = fc.oneof(
  number,
  letter,
  product(whole(2, 12), letter),
  power(fc.oneof(letter, whole(2, 10)), exponent),
  product(whole(2, 9), power(letter, whole(2, 4))),
  made([letter, whole(0, 3)], '#1_{#2}', '#1_(#2)', '#1_{#2}'),
);

function term(depth) {
  if (depth === 0) return simple;
  const inner = expression(depth - 1);
  const root = made([inner], '\\sqrt{#1}', 'sqrt(#1)', 'sqrt{#1}');
  return fc.oneof(
    simple,
    fraction(inner, inner),
    fraction(inner, inner),
    root,
    product(whole(2, 9), root),
    made([whole(3, 12), inner], '\\sqrt[#1]{#2}', 'root(#1, #2)', 'nroot{#1}{#2}'),
    power(bracketed(inner), exponent),
    product(whole(2, 9), bracketed(inner)),
    made([inner], '\\left|#1\\right|', 'abs(#1)', 'left lline #1 right rline'),
    made([whole(2, 10), bracketed(inner)], '\\log_{#1}#2', 'log_(#1) #2', 'log_{#1} #2'),
    made([bracketed(inner)], '\\sin#1', 'sin #1', 'sin #1'),
  );
}

function expression(depth) {
  const one = term(depth);
  return fc.oneof(one, joined(one, sign, one));
}

const [small, large] = [expression(1), expression(2)];
const equation = joined(expression(1), relation, number);
const cell = fc.oneof(number, simple, made([whole(1, 9)], '-#1', '-#1', '-#1'));
const anyFormula = fc.oneof(
  joined(small, sign, small),
  joined(large, relation, small),
  joined(large, sign, simple),
  made(
    [whole(0, 9), term(1)],
    '\\lim_{x\\to #1}#2',
    'lim_(x -> #1) #2',
    'lim from{x toward #1} #2',
  ),
  made(
    [whole(2, 100), term(1)],
    '\\sum_{n=1}^{#1}#2',
    'sum_(n=1)^(#1) #2',
    'sum from{n=1} to{#1} #2',
  ),
  made(
    [whole(0, 2), whole(3, 9), term(1)],
    '\\int_{#1}^{#2}#3\\,dx',
    'integral_(#1)^(#2) #3 thin d x',
    'int from{#1} to{#2} #3 ` dx',
  ),
  made(
    [equation, equation],
    '\\begin{cases}#1\\\\#2\\end{cases}',
    'cases(#1, #2)',
    'left lbrace stack{alignl #1 # alignl #2} right none',
  ),
  made(
    [equation, equation, equation],
    '\\begin{cases}#1\\\\#2\\\\#3\\end{cases}',
    'cases(#1, #2, #3)',
    'left lbrace stack{alignl #1 # alignl #2 # alignl #3} right none',
  ),
  made(
    Array(4).fill(cell),
    'A=\\begin{pmatrix}#1&#2\\\\#3&#4\\end{pmatrix}',
    'A = mat(#1, #2; #3, #4)',
    'A = left ( matrix{#1 # #2 ## #3 # #4} right )',
  ),
  made(
    Array(9).fill(cell),
    '\\begin{vmatrix}#1&#2&#3\\\\#4&#5&#6\\\\#7&#8&#9\\end{vmatrix}',
    'mat(delim: "|", #1, #2, #3; #4, #5, #6; #7, #8, #9)',
    'left lline matrix{#1 # #2 # #3 ## #4 # #5 # #6 ## #7 # #8 # #9} right rline',
  ),
);

export function randomFormulas(seed, count) {
  const fitsLine = anyFormula.filter(({ tex }) => spelling(tex).length < 110);
  return fc.sample(fitsLine, { seed, numRuns: count, unbiased: true });
}

/** LaTeX without what does not show in its meaning. */
export function spelling(latex) {
  return latex
    .replaceAll('α', '\\alpha')
    .replaceAll('π', '\\pi')
    .replace(/\\\\/g, ';')
    .replace(/\\left|\\right|\\[, ]|[\s$]/g, '');
}
