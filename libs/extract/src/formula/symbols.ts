/** The signs that a formula may hold, by how they join their neighbours. Any other is a doubt. */
const OPERATORS: Record<string, string | undefined> = {
  '+': '+',
  '-': '-',
  '−': '-',
  '–': '-',
  '=': '=',
  '<': '<',
  '>': '>',
  '*': '*',
  '∗': '*',
  '·': '\\cdot',
  '⋅': '\\cdot',
  '∙': '\\cdot',
  '×': '\\times',
  '÷': '\\div',
  '±': '\\pm',
  '∓': '\\mp',
  '∘': '\\circ',
  '◦': '\\circ',
  '≤': '\\leq',
  '⩽': '\\leq',
  '≥': '\\geq',
  '⩾': '\\geq',
  '≠': '\\neq',
  '≈': '\\approx',
  '≃': '\\simeq',
  '≅': '\\cong',
  '≡': '\\equiv',
  '≢': '\\not\\equiv',
  '≮': '\\nless',
  '≯': '\\ngtr',
  '∼': '\\sim',
  '~': '\\sim',
  '∝': '\\propto',
  '∈': '\\in',
  '∉': '\\notin',
  '∋': '\\ni',
  '⊂': '\\subset',
  '⊄': '\\not\\subset',
  '⊃': '\\supset',
  '⊆': '\\subseteq',
  '⊇': '\\supseteq',
  '∪': '\\cup',
  '∩': '\\cap',
  '∖': '\\setminus',
  '\\': '\\setminus',
  '∧': '\\land',
  '∨': '\\lor',
  '→': '\\to',
  '⟶': '\\to',
  '←': '\\leftarrow',
  '↔': '\\leftrightarrow',
  '⇒': '\\Rightarrow',
  '⇔': '\\Leftrightarrow',
  '⊥': '\\perp',
  '∤': '\\nmid',
  ':': ':',
  '∶': ':',
};

export const LARGE_OPERATORS: Record<string, string | undefined> = {
  '∑': '\\sum',
  '∏': '\\prod',
  '∫': '\\int',
  '∬': '\\iint',
  '∭': '\\iiint',
  '∮': '\\oint',
  '⋃': '\\bigcup',
  '⋂': '\\bigcap',
};

const BRACKETS: Record<string, string | undefined> = {
  '(': '(',
  ')': ')',
  '[': '[',
  ']': ']',
  '{': '\\{',
  '}': '\\}',
  '|': '|',
  '∣': '|',
  '‖': '\\|',
  '∥': '\\|',
  '⌊': '\\lfloor',
  '⌋': '\\rfloor',
  '⌈': '\\lceil',
  '⌉': '\\rceil',
  '⟨': '\\langle',
  '⟩': '\\rangle',
};

const GREEK_NAMES = `αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota
  κkappa λlambda μmu µmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma
  ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega`;

const ORDINARY: Record<string, string | undefined> = {
  ...Object.fromEntries(
    GREEK_NAMES.split(/\s+/).map((pair) => [pair.charAt(0), `\\${pair.slice(1)}`] as const),
  ),
  '.': '.',
  ',': ',',
  ';': ';',
  '!': '!',
  '?': '?',
  '/': '/',
  '⁄': '/',
  '∕': '/',
  '%': '\\%',
  "'": "'",
  '′': "'",
  '″': "''",
  '°': '^{\\circ}',
  '²': '^{2}',
  '³': '^{3}',
  '…': '\\ldots',
  '⋯': '\\cdots',
  '∞': '\\infty',
  '∂': '\\partial',
  '∇': '\\nabla',
  '∅': '\\emptyset',
  '∀': '\\forall',
  '∃': '\\exists',
  '¬': '\\neg',
  '∠': '\\angle',
  '∡': '\\measuredangle',
  '△': '\\triangle',
  '□': '\\square',
  ℓ: '\\ell',
  ℕ: '\\mathbb{N}',
  ℤ: '\\mathbb{Z}',
  ℚ: '\\mathbb{Q}',
  ℝ: '\\mathbb{R}',
  ℂ: '\\mathbb{C}',
};

const TEX_FUNCTIONS =
  'sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln lg exp lim max min det gcd';
const OTHER_FUNCTIONS = 'sen tg cotg ctg cosec cossec arcsen arctg senh mcd mcm mdc mmc lcm mod';
const FUNCTIONS = new Map([
  ...TEX_FUNCTIONS.split(' ').map((name) => [name, `\\${name}`] as const),
  ...OTHER_FUNCTIONS.split(' ').map((name) => [name, `\\operatorname{${name}}`] as const),
]);

/** Unicode's italic and bold letters and digits. Its script and double-struck ones mean other things. */
const STYLED = /^[\u{1d400}-\u{1d49b}\u{1d6a8}-\u{1d755}\u{1d7ce}-\u{1d7d7}ℎ]$/u;

export const isOperator = (text: string) => Object.hasOwn(OPERATORS, text);
export const isBracket = (text: string) => Object.hasOwn(BRACKETS, text);
export const isStyled = (text: string) => STYLED.test(text);
export const plainCharacter = (text: string) => (isStyled(text) ? text.normalize('NFKC') : text);

export function symbolLatex(text: string): string | undefined {
  if (/^[A-Za-z0-9]$/.test(text)) return text;
  return OPERATORS[text] ?? BRACKETS[text] ?? ORDINARY[text] ?? LARGE_OPERATORS[text];
}

/** Spanish books print "lím" and "máx". */
export function functionLatex(word: string): string | undefined {
  return FUNCTIONS.get(word.replace('í', 'i').replace('á', 'a'));
}
