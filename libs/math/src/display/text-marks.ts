import type { Marks } from './marks.js';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';
const ROOT_SIGNS: Record<string, string> = { 2: '√', 3: '∛', 4: '∜' };

const isWholeNumber = (text: string) => /^-?\d+$/.test(text);

const inDigits = (digits: string, text: string) =>
  text.replace(/\d/g, (digit) => digits.charAt(Number(digit)));

const raised = (whole: string) => inDigits(SUPERSCRIPTS, whole.replace('-', '⁻'));

/** One number or one letter, which needs no brackets under a root or in an exponent. */
const tight = (text: string) => (/^(?:\d+|\p{L})$/u.test(text) ? text : `(${text})`);

export const TEXT_MARKS: Marks = {
  isStacked: false,
  times: ' × ',
  dividedBy: ' ÷ ',
  plusOrMinus: '±',
  constants: { pi: 'π', e: 'e', i: 'i', infinity: '∞', ellipsis: '…' },
  comparators: { '=': '=', '≠': '≠', '<': '<', '≤': '≤', '>': '>', '≥': '≥', '≈': '≈', '∈': '∈' },
  number: (digits) => digits,
  name: (name) => name,
  unit: (name) => name,
  functionName: (name) => name,
  gap: (_, right) => (/^(?:[a-z]{2,}[(_|₀-₉]|d\/d|∫)/.test(right) ? ' ' : ''),
  bracketed: (inside, brackets = '()') => brackets.charAt(0) + inside + brackets.charAt(1),
  fraction: (top, bottom) => `${top}/${bottom}`,
  mixed: (whole, fraction) => `${whole} ${fraction}`,
  power: (base, exponent) =>
    base + (isWholeNumber(exponent) ? raised(exponent) : `^${tight(exponent)}`),
  root(radicand, index = '2') {
    const sign = ROOT_SIGNS[index] ?? (isWholeNumber(index) ? `${raised(index)}√` : undefined);
    return sign ? sign + tight(radicand) : `${tight(radicand)}^(1/${tight(index)})`;
  },
  subscript: (base, index) =>
    base + (/^\d+$/.test(index) ? inDigits(SUBSCRIPTS, index) : `_${tight(index)}`),
  postfix: (operand, sign) => operand + sign,
  derivative: (letter) => `d/d${letter} `,
  integral: (integrand, letter, bounds) =>
    `∫${bounds.length > 0 ? `[${bounds.join('; ')}]` : ''} ${integrand} d${letter}`,
  matrix(rows, separator, brackets) {
    const table = `[${rows.map((row) => `[${row.join(separator)}]`).join(', ')}]`;
    return brackets === '||' ? `det${table}` : table;
  },
};
