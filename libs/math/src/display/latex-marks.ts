import type { Marks } from './marks.js';

const OWN_COMMANDS = /^(?:sin|cos|tan|cot|sec|csc|sinh|cosh|tanh|ln|log|exp|det|gcd|min|max)$/;
const INVERSES = /^a(?:sin|cos|tan)$/;

const SIGNS: Record<string, string> = {
  '{': '\\{',
  '}': '\\}',
  '%': '\\%',
  $: '\\$',
  '&': '\\&',
  '#': '\\#',
  _: '\\_',
  '\\': '\\backslash ',
  '^': '\\wedge ',
  '~': '\\sim ',
  '°': '^{\\circ}',
  '²': '^{2}',
  '³': '^{3}',
  '×': '\\times ',
  '·': '\\cdot ',
  '÷': '\\div ',
  '±': '\\pm ',
  '−': '-',
  '≠': '\\ne ',
  '≤': '\\le ',
  '≥': '\\ge ',
  '≈': '\\approx ',
  '≡': '\\equiv ',
  '∈': '\\in ',
  '∪': '\\cup ',
  '∩': '\\cap ',
  '∅': '\\emptyset ',
  '∞': '\\infty ',
  '→': '\\to ',
  '…': '\\dots ',
  '∫': '\\int ',
  '∑': '\\sum ',
  '∏': '\\prod ',
  '∂': '\\partial ',
  '√': '\\surd ',
  '□': '\\square ',
  ℝ: '\\mathbb{R}',
  ℤ: '\\mathbb{Z}',
  ℕ: '\\mathbb{N}',
  ℂ: '\\mathbb{C}',
  π: '\\pi ',
  α: '\\alpha ',
  β: '\\beta ',
  γ: '\\gamma ',
  θ: '\\theta ',
  λ: '\\lambda ',
  μ: '\\mu ',
  σ: '\\sigma ',
  φ: '\\varphi ',
  ω: '\\omega ',
  Δ: '\\Delta ',
};

const WORDS_OR_SIGN = / ?\p{Script=Latin}[\p{Script=Latin}' ]*|[^]/gu;

/** Words and signs as LaTeX for maths mode. No character of the text can act as a command. */
export function textInLatex(text: string): string {
  return text.replace(WORDS_OR_SIGN, (part) =>
    /\p{Script=Latin}/u.test(part) ? `\\text{${part}}` : (SIGNS[part] ?? part),
  );
}

function nameInLatex(name: string): string {
  const [, letter, index] = /^(\p{L})_(\w+)$/u.exec(name) ?? [];
  if (letter && index) return `${nameInLatex(letter)}_{${nameInLatex(index)}}`;
  return /^[a-z]$/i.test(name) ? name : textInLatex(name).trim();
}

function functionName(name: string): string {
  if (OWN_COMMANDS.test(name)) return `\\${name}`;
  return INVERSES.test(name) ? `\\arc${name.slice(1)}` : `\\operatorname{${name}}`;
}

function bracketed(inside: string, brackets = '()'): string {
  const [open, close] = [...brackets].map((bracket) => SIGNS[bracket] ?? bracket);
  return open && close ? `\\left${open}${inside}\\right${close}` : inside;
}

export const LATEX_MARKS: Marks = {
  isStacked: true,
  times: ' \\cdot ',
  dividedBy: ' \\div ',
  plusOrMinus: '\\pm',
  constants: { pi: '\\pi', e: 'e', i: 'i', infinity: '\\infty', ellipsis: '\\dots' },
  comparators: {
    '=': '=',
    '≠': '\\ne',
    '<': '<',
    '≤': '\\le',
    '>': '>',
    '≥': '\\ge',
    '≈': '\\approx',
    '∈': '\\in',
  },
  number: (digits) => digits.replace(',', '{,}').replace(/_(\d+)$/, '_{$1}'),
  name: nameInLatex,
  unit: (name) => `\\,${textInLatex(name)}`,
  functionName,
  gap: (left) => (/\\[a-z]+$/i.test(left) ? ' ' : ''),
  bracketed,
  fraction: (top, bottom) => `\\frac{${top}}{${bottom}}`,
  mixed: (whole, fraction) => whole + fraction,
  power: (base, exponent) => `${base}^{${exponent}}`,
  root: (radicand, index) => `\\sqrt${index ? `[${index}]` : ''}{${radicand}}`,
  subscript: (base, index) => `${base}_{${index}}`,
  postfix: (operand, sign) => operand + (SIGNS[sign] ?? sign),
  derivative: (letter) => `\\frac{d}{d${letter}}`,
  integral: (integrand, letter, [from, to]) =>
    `\\int${from && to ? `_{${from}}^{${to}}` : ''} ${integrand}\\,d${letter}`,
  matrix(rows, _, brackets) {
    const kind = brackets === '||' ? 'vmatrix' : 'bmatrix';
    return `\\begin{${kind}}${rows.map((row) => row.join(' & ')).join(' \\\\ ')}\\end{${kind}}`;
  },
};
