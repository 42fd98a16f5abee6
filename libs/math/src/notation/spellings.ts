function invert(groups: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(groups).flatMap(([name, spellings]) =>
      spellings.split(' ').map((spelling): [string, string] => [spelling, name]),
    ),
  );
}

/** Other ways to write each sign. */
export const SIGNS = invert({
  '-': '− – — ‐ ‑ －',
  '+': '＋',
  '*': '× · • ⋅ ∙ ∗ ✕ \\times \\cdot \\bullet \\ast',
  '/': '⁄ ∕',
  '÷': '\\div',
  '±': '\\pm +/-',
  '=': '== ＝',
  '≠': '!= <> \\neq \\ne',
  '≤': '<= ⩽ ≦ \\le \\leq \\leqslant',
  '≥': '>= ⩾ ≧ \\ge \\geq \\geqslant',
  '<': '\\lt',
  '>': '\\gt',
  '≈': '\\approx',
  '≡': '\\equiv',
  '∈': '\\in',
  '∉': '\\notin',
  '∪': '\\cup',
  '∩': '\\cap',
  '∖': '\\setminus \\backslash',
  '∅': '\\emptyset \\varnothing',
  '→': '-> \\to \\rightarrow',
  '∞': '\\infty',
  '…': '... ⋯ \\dots \\ldots \\cdots \\dotsb \\dotsc',
  '°': 'º ˚ \\circ \\degree',
  '%': '\\%',
  $: '\\$',
  "'": '’ ′ \\prime',
  '‖': '∥ \\| \\Vert \\lVert \\rVert',
  '|': '\\vert \\lvert \\rvert \\mid',
  '⌊': '\\lfloor',
  '⌋': '\\rfloor',
  '⌈': '\\lceil',
  '⌉': '\\rceil',
  '⟨': '\u2329 \u3008 \\langle',
  '⟩': '\u232a \u3009 \\rangle',
  '∫': '\\int',
  '∑': 'Σ \\sum',
  '∏': '\\prod',
  π: '\\pi',
  '□': '☐ \\square \\Box',
});

/** LaTeX that only sizes the bracket after it. */
export const SIZING_COMMAND = /^\\(?:left|right|[bB]igg?[lr]?)$/;

/** LaTeX that only changes how things look. */
export const COSMETIC_COMMANDS = new Set(
  [
    ...'displaystyle textstyle limits hfill noindent nonumber notag'.split(' '),
    ...'quad qquad , ; : !'.split(' '),
    ' ',
  ].map((name) => `\\${name}`),
);

export const COMMAND_ALIASES = invert({
  '\\frac': '\\dfrac \\tfrac \\cfrac',
  '\\binom': '\\dbinom \\tbinom',
  '\\boxed': '\\fbox',
});

export const GREEK_LETTERS = invert({
  α: '\\alpha',
  β: '\\beta',
  γ: '\\gamma',
  δ: '\\delta',
  ε: '\\epsilon \\varepsilon',
  θ: '\\theta',
  λ: '\\lambda',
  μ: '\\mu',
  ρ: '\\rho',
  σ: '\\sigma',
  τ: '\\tau',
  φ: '\\phi \\varphi',
  ω: '\\omega',
  Δ: '\\Delta',
});

/** The names of functions in any of our languages, as `sen` is `sin`. */
export const FUNCTION_NAMES = invert({
  sqrt: 'sqrt raiz',
  cbrt: 'cbrt',
  abs: 'abs',
  exp: 'exp',
  ln: 'ln',
  log: 'log',
  sin: 'sin sen',
  cos: 'cos',
  tan: 'tan tg',
  cot: 'cot cotg ctg',
  sec: 'sec',
  csc: 'csc cosec cossec',
  asin: 'asin arcsin arcsen',
  acos: 'acos arccos',
  atan: 'atan arctan arctg',
  cis: 'cis',
  sinh: 'sinh senh',
  cosh: 'cosh',
  tanh: 'tanh',
  floor: 'floor',
  ceil: 'ceil',
  gcd: 'gcd gcf hcf mdc mcd',
  lcm: 'lcm mmc mcm',
  min: 'min',
  max: 'max',
  det: 'det',
  conj: 'conj',
});

export const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣʸⁱ';
export const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙₓ';
export const VULGAR_FRACTIONS = '½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒';
