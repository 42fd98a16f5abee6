// A question as its wording, with a slot for each numeral that a variant may change.

import { type Expr, itemAt, parseNotationAt, type Token, unless } from '@quaestio/math';
import type { Dialect } from '../grammar/dialect.js';
import { inputOf } from '../proof/read.js';

export interface Slot {
  token: Token;
  /** Its digits as one whole number, whatever marks stand among them. */
  digits: number;
  isExponent: boolean;
  /** The word after it, which may be singular or plural, or the ending of an ordinal. */
  word: Token | undefined;
}

export interface Template {
  text: string;
  slots: Slot[];
  /** Each stretch of notation. Its numbers hold the very values that the slots' tokens do. */
  formulas: Expr[];
}

const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const MAX_DIGITS = 12;

function slotAt(tokens: Token[], index: number, text: string): Slot | undefined {
  const token = itemAt(tokens, index);
  const source = text.slice(token.start, token.end);
  const before = tokens
    .slice(Math.max(0, index - 3), index)
    .map((one) => one.text)
    .join('');
  const next = tokens[index + 1];
  const [after, word] = [next?.text, next?.type === 'word' ? next : undefined];
  const digits = Number(token.text.replace(/\D/g, ''));
  const isTyped = source === token.text || /^[⁰¹²³⁴-⁹]+$/.test(source);
  const isPlain = /^\d+(?:(?:[.,]|\{,\})\d+)*$/.test(token.text) && token.text.length <= MAX_DIGITS;
  // The index of a root, a subscript and the ten of scientific notation say what kind of exercise it is.
  const isFixed =
    /(?:\\sqrt\[|_\{?)$/.test(before) || (token.text === '10' && after === '^') || digits === 0;
  return token.type === 'number' && isTyped && isPlain && !isFixed
    ? { token, digits, isExponent: /\^[{(]?-?$/.test(before), word }
    : undefined;
}

export function templateOf(text: string, dialect: Dialect): Template {
  const { tokens, notation } = inputOf(text, dialect);
  const formulas: Expr[] = [];
  for (let position = 0; position < tokens.length;) {
    const parsed = unless(['notation', 'unsupported'], () =>
      parseNotationAt(tokens, position, notation),
    );
    if (parsed) formulas.push(parsed.expr);
    position = parsed?.end ?? position + 1;
  }
  return { text, slots: tokens.flatMap((_, index) => slotAt(tokens, index, text) ?? []), formulas };
}

/** New digits, with the marks of the old numeral in the same places from the right. */
function spelled(digits: number, { token }: Slot, source: string): string {
  if (source !== token.text)
    return [...String(digits)].map((digit) => SUPERSCRIPT_DIGITS[Number(digit)]).join('');
  const places = token.numeral?.spelling?.places ?? 0;
  const rest = [...String(digits).padStart(places + 1, '0')];
  const tail = [...token.text].reduceRight(
    (written, character) =>
      rest.length === 0 ? written : (/\d/.test(character) ? rest.pop() : character) + written,
    '',
  );
  return rest.join('') + tail;
}

/** "1 apple" stays singular, "5 apples" plural, and 3.25 keeps both its places. */
export const fitsIn = ({ slots }: Template, values: readonly number[]): boolean =>
  slots.every(({ token, digits, word }, index) => {
    const value = itemAt(values, index);
    if (token.numeral?.spelling?.places) return value % 10 !== 0 || digits % 10 === 0;
    return !word || (value === 1) === (digits === 1);
  });

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: 'st',
  two: 'nd',
  few: 'rd',
};

const ordinalEnding = (value: number) =>
  ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(value)] ?? 'th';

export function filledWith({ text, slots }: Template, values: readonly number[]): string {
  return slots.reduceRight((filled, slot, index) => {
    const { token, word } = slot;
    const digits = itemAt(values, index);
    if (digits === slot.digits) return filled;
    const numeral = spelled(digits, slot, text.slice(token.start, token.end));
    const isOrdinal = word && /^(?:st|nd|rd|th)$/.test(word.text);
    const rest = isOrdinal
      ? ordinalEnding(digits) + filled.slice(word.end)
      : filled.slice(token.end);
    return filled.slice(0, token.start) + numeral + rest;
  }, text);
}
