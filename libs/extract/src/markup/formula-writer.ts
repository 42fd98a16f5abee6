import { DOUBTS, unknownMarkup } from '../layer/doubts.js';
import type { Piece } from './pieces.js';

const LATEX_FUNCTIONS =
  /^(?:arc(?:sin|cos|tan)|(?:sin|cos|tan|cot)h?|sec|csc|log|ln|exp|lim|min|max|det|gcd)$/;
const OTHER_FUNCTIONS = /^(?:(?:arc)?(?:sen|tg)|senh|co?tg|coss?ec|mdc|mmc|mcd|mcm|lcm)$/;
const ESCAPES: Record<string, string | undefined> = {
  '\\': '\\backslash ',
  '~': '\\sim ',
  '−': '-',
  '∣': '|',
};
const BRACKETS: Record<string, string | undefined> = {
  '': '.',
  '{': '\\{',
  '}': '\\}',
  '‖': '\\|',
  '∣': '|',
};
const MATRICES: Record<string, string | undefined> = {
  '()': 'pmatrix',
  '[]': 'bmatrix',
  '||': 'vmatrix',
  '{': 'cases',
};
const LARGE_OPERATORS: Record<string, string | undefined> = {
  '∫': '\\int',
  '∬': '\\iint',
  '∭': '\\iiint',
  '∮': '\\oint',
  '∑': '\\sum',
  '∏': '\\prod',
  '⋃': '\\bigcup',
  '⋂': '\\bigcap',
};
const ACCENTS = new Map(
  Object.entries({
    hat: '\u0302^ˆ',
    tilde: '\u0303~˜',
    overline: '\u0304\u0305¯‾―_',
    dot: '\u0307˙',
    ddot: '\u0308¨',
    vec: '\u20d7\u20d1→',
    overleftrightarrow: '\u20e1↔',
    overbrace: '⏞',
  }).flatMap(([command, marks]) => [...marks].map((mark) => [mark, command] as const)),
);
/** The LaTeX command for each alphabet that gives a letter another meaning. */
const ALPHABETS: Record<string, string | undefined> = {
  'double-struck': 'mathbb',
  script: 'mathcal',
  fraktur: 'mathfrak',
};
/** Italic and bold letters and digits, which mean what the plain ones do. */
const STYLED = /[\u{1d400}-\u{1d49b}\u{1d6a8}-\u{1d7d7}ℎⅆⅇⅈ]/gu;
const ROWS = /^\\begin\{(matrix|aligned)\}((?:(?!\\begin\{).)*)\\end\{\1\}$/s;
/** Stands for blank space that is wide enough to part two formulas. */
export const WIDE_GAP = '\u2003';
const GAP_BETWEEN_TERMS = /[\w)}] {0,2}(?:[\t\u2001\u2003]| {3})\s*(?:[-+(\d]|\\frac)/;
/** The page shows no sign there, so the numbers read as one. */
const UNSEEN_PRODUCT = /(?<=\d)\u2062(?=\d|\\frac)/g;
const LOOSE_OPERAND = 'It has a formula whose grouping is not shown by brackets.';

/**
 * Writes a formula's parts as LaTeX, and keeps its first doubt. What it writes is what a reader
 * of the page sees: a grouping that only the file knows of is not passed on.
 */
export class FormulaWriter {
  private firstDoubt: string | undefined;

  piece(latex: string): Piece {
    const text = latex.replace(UNSEEN_PRODUCT, '\\cdot ');
    if (text !== latex || GAP_BETWEEN_TERMS.test(text)) this.doubt(LOOSE_OPERAND);
    return { text: text.replace(/\s+/g, ' ').trim(), isFormula: true, doubt: this.firstDoubt };
  }

  doubt(reason: string | undefined): void {
    this.firstDoubt ??= reason;
  }

  unknown(name: string): void {
    this.doubt(unknownMarkup(name));
  }

  /** Letters, digits and signs. Upright letters make a word, such as a unit. */
  symbols(written: string, isUpright = false): string {
    const text = written.replace(STYLED, (letter) => letter.normalize('NFKC'));
    // Typed as they are, these were meant as markup that the editor never built.
    if (/[\\^_]/.test(text.replace(/_{2,}/g, ''))) this.unknown(text.trim());
    const escaped = text.replace(/[{}%#&$]|_{2,}|[\\~−∣]/g, (sign) =>
      sign.startsWith('_') ? '\\square ' : (ESCAPES[sign] ?? `\\${sign}`),
    );
    return escaped.replace(/(?<![\\\p{L}])\p{Script=Latin}{2,}/gu, (word) => {
      if (LATEX_FUNCTIONS.test(word)) return `\\${word} `;
      if (OTHER_FUNCTIONS.test(word)) return `\\operatorname{${word}}`;
      return isUpright ? `\\mathrm{${word}}` : word;
    });
  }

  /** Ordinary text inside a formula. Some editors mark digits and function names so too. */
  words(text: string): string {
    const bare = text.trim();
    const isFunction = LATEX_FUNCTIONS.test(bare) || OTHER_FUNCTIONS.test(bare);
    const isLetter = bare.length === 1 && bare === text;
    if (isFunction || isLetter || !/\p{L}/u.test(text)) return this.symbols(text);
    if (/[\\^_]/.test(text)) this.unknown(bare);
    return `\\text{${text.replace(/[{}%#&$]/g, '\\$&')}}`;
  }

  /** Letters of another alphabet, such as the R of the real numbers. */
  inAlphabet(text: string, alphabet: string | undefined, isUpright: boolean): string {
    const command = ALPHABETS[alphabet ?? ''];
    if (!command) return this.symbols(text, isUpright);
    return this.symbols(text).replace(/(?<![\\a-z])[a-z]+/gi, `\\${command}{$&}`);
  }

  fraction(top: string, bottom: string): string {
    return `\\frac{${filled(top)}}{${filled(bottom)}}`;
  }

  /** A fraction on one line, which shows no brackets of its own. */
  slashed(top: string, bottom: string): string {
    if (![top, bottom].some(isCompound)) return `${filled(top)}/${filled(bottom)}`;
    this.doubt(LOOSE_OPERAND);
    return this.fraction(top, bottom);
  }

  root(radicand: string, degree = ''): string {
    return `\\sqrt${degree.trim() && `[${degree}]`}{${filled(radicand)}}`;
  }

  scripts(written: string, below = '', above = ''): string {
    const base = written.trim();
    if (/^[′″‴']+$/.test(above.trim())) return this.scripts(base, below) + above.trim();
    if (isCompound(base) || (above && /^\\frac\{/.test(base))) this.doubt(LOOSE_OPERAND);
    const isTower = above.trim() !== '' && /\^\{[^{}]*\}$/.test(base);
    const power = /^[∘°º]$/.test(above.trim()) ? '\\circ' : above.trim();
    const lower = below.trim() && `_{${below.trim()}}`;
    return (isTower ? `{${base}}` : base) + lower + (power && `^{${power}}`);
  }

  prescripts(base: string, below: string, above: string): string {
    this.doubt(DOUBTS.stacked);
    return `{}${this.scripts('', below, above)}${base}`;
  }

  /** A function, a limit or a large operator, with what it acts on. */
  applied(operator: string, operand: string): string {
    if (
      hasLooseSign(operand.trim().replace(/^[-+]/, ''), /[-+±]/) &&
      !/^\\(?:lim|i*int)/.test(operator)
    )
      this.doubt(LOOSE_OPERAND);
    return `${operator.trimEnd()} ${operand}`;
  }

  largeOperator(sign: string): string {
    return LARGE_OPERATORS[sign] ?? sign;
  }

  /** Limits under and over an operator, or any other stack. */
  stacked(written: string, below = '', above = ''): string {
    const base = this.largeOperator(written.trim());
    if (/^\\(?:lim|max|min|sum|prod|o?i*nt|bigc[au]p)$/.test(base)) {
      return `${this.scripts(base, below, above)} `;
    }
    if (!below && ACCENTS.has(above.trim())) return this.accented(base, above.trim());
    this.doubt(DOUBTS.stacked);
    const under = below ? `\\underset{${below}}{${base}}` : base;
    return above ? `\\overset{${above}}{${under}}` : under;
  }

  accented(base: string, mark: string): string {
    const command = ACCENTS.get(mark);
    if (command) return `\\${command}{${base}}`;
    this.doubt(DOUBTS.stacked);
    return `\\overset{${mark}}{${base}}`;
  }

  underlined(base: string): string {
    this.doubt(DOUBTS.stacked);
    return `\\underline{${base}}`;
  }

  rows(rows: readonly (readonly string[])[], environment: 'matrix' | 'aligned' = 'matrix'): string {
    const lines = rows.map((cells) => cells.map((cell) => cell.trim()).join(' & '));
    return `\\begin{${environment}}${lines.join(' \\\\ ')}\\end{${environment}}`;
  }

  /** Either bracket may be empty. */
  bracketed(opening: string, inside: string, closing: string): string {
    const body = ROWS.exec(inside.trim())?.[2];
    const environment = MATRICES[(opening + closing).replaceAll('∣', '|')];
    if (body && environment) return `\\begin{${environment}}${body}\\end{${environment}}`;
    const [left, right] = [opening, closing].map((sign) => BRACKETS[sign] ?? sign);
    const isPlain = /^[([][)\]]$/.test(opening + closing) && !/\\(?:frac|begin)/.test(inside);
    return isPlain ? opening + inside + closing : `\\left${left}${inside}\\right${right}`;
  }
}

/** An empty slot is a gap to fill in. */
function filled(latex: string): string {
  return latex.trim() || '\\square';
}

function isCompound(latex: string): boolean {
  return hasLooseSign(latex, /[-+±×⋅·÷*/]/) && latex.trim().length > 1;
}

/** It has one of these signs outside all brackets. */
function hasLooseSign(latex: string, signs: RegExp): boolean {
  let depth = 0;
  for (const [token] of latex.matchAll(/\\left.|\\right.|./g)) {
    if (/^(?:\\left|[([{])/.test(token)) depth++;
    else if (/^(?:\\right|[)\]}])/.test(token)) depth--;
    else if (depth <= 0 && signs.test(token)) return true;
  }
  return false;
}
