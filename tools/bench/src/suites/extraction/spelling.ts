const TOKEN =
  /\\(?:begin|end)\{\w+\*?\}(?:(?<=array\})\{[^}]*\})?|\\(?:left|right)\s*\.|\\[a-zA-Z]+|\\?\S/gu;
const UNSEEN =
  /^(?:[$&~]|\\[,;:! ]|\\(?:left|right)\s*\.?|\\(?:q?quad|displaystyle|limits|text|mathrm|operatorname|hfill)|\\(?:begin|end)\{(?:gathered|aligned|matrix|array)\}.*)$/;
const NAME = /^\\(?:(?:arc)?(?:sin|sen|cos|tan|tg|cot|cotg|sec|csc|cosec)|log|ln|lim|max|min)$/;
/** A system is the same with its brace on either side. */
const BRACE_ON_THE_RIGHT = /\\left\s*\.([^$]*)\\right\s*\\(?:\}|rbrace)/g;
const SCRIPT = /[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+|[₀-₉]+/g;

/** Each row holds the spellings of one sign. Babel prints a decimal point as a comma. */
const SAME = new Map(
  [
    '\\frac \\dfrac \\tfrac',
    '≤ \\le \\leq \\leqslant ⩽',
    '≥ \\ge \\geq \\geqslant ⩾',
    '≠ \\ne \\neq',
    '< \\lt',
    '> \\gt',
    '- − –',
    '· \\cdot ⋅',
    '× \\times',
    '÷ \\div',
    '| \\vert \\lvert \\rvert \\mid',
    '→ \\to \\rightarrow',
    '∞ \\infty',
    'π \\pi',
    'α \\alpha',
    'β \\beta',
    '% \\%',
    "' ′ ’ \\prime",
    '° º \\circ \\degree',
    ', .',
    '\\{ \\lbrace \\begin{cases}',
    '\\} \\rbrace \\end{rcases}',
  ].flatMap((row) =>
    row.split(' ').map((spelling) => [spelling, row.split(' ')[0] ?? ''] as const),
  ),
);
const EMPTY_ROWS = /\\begin\{gathered\}[\s\\]*\\end\{gathered\}/g;
const ARGUMENTS: Record<string, number | undefined> = {
  '\\frac': 2,
  '\\sqrt': 1,
  '^': 1,
  _: 1,
  '\\overline': 1,
};

/** Text and LaTeX in one spelling: two that print the same signs in the same places come out equal. */
export function respelled(written: string): string {
  const scripted = written
    .normalize('NFC')
    .replace(EMPTY_ROWS, '')
    .replace(BRACE_ON_THE_RIGHT, '\\begin{cases}$1\\end{cases}')
    .replace(
      SCRIPT,
      (script) => `${/[₀-₉]/.test(script) ? '_' : '^'}{${script.normalize('NFKC')}}`,
    );
  const tokens = (scripted.match(TOKEN) ?? [])
    .filter((token) => !UNSEEN.test(token) && !['\\end{cases}', '\\begin{rcases}'].includes(token))
    .map((token) => SAME.get(token) ?? (NAME.test(token) ? token.slice(1) : token))
    .reverse();
  let result = '';
  while (tokens.length > 0) result += nextAtom(tokens);
  return result.replace(/\^\{([°'])\}/g, '$1').replace(/\^\{o\}/g, '°');
}

/** Braces are kept only around an argument, since no others are printed. */
function nextAtom(tokens: string[]): string {
  const token = tokens.pop() ?? '';
  if (token === '{') return atomsUntil('}', tokens);
  const hasIndex = token === '\\sqrt' && tokens.at(-1) === '[' && tokens.pop();
  const index = hasIndex ? `[${atomsUntil(']', tokens)}]` : '';
  const values = Array.from({ length: ARGUMENTS[token] ?? 0 }, () => `{${nextAtom(tokens)}}`);
  return token + index + values.join('');
}

function atomsUntil(close: string, tokens: string[]): string {
  let atoms = '';
  while (tokens.length > 0 && tokens.at(-1) !== close) atoms += nextAtom(tokens);
  tokens.pop();
  return atoms;
}
