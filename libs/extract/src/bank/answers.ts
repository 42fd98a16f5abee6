import { numberText } from '../table/number-text.js';
import type { BankAnswer } from './bank-item.js';

const NUMBER = /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i;
const THOUSANDS = /^[-+]?[1-9]\d{0,2}\.\d{3}$/;
/** Binary arithmetic spoils the digits after these. */
const SURE_DIGITS = 13;

/** A bank's number, with a point or a comma for its decimal mark. */
export function numberIn(text: string | undefined): number | undefined {
  const value = NUMBER.test(text?.trim() ?? '') ? Number(text?.replace(',', '.')) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

export function withoutNoise(value: number): number {
  return Number(value.toPrecision(SURE_DIGITS));
}

/** A bank's number with a point, and without the zeros that make `1.500` look like a thousand and a half. */
function keyNumber(written: string): string {
  const text = numberIn(written) === undefined ? written.trim() : written.trim().replace(',', '.');
  return THOUSANDS.test(text) ? String(Number(text)) : text;
}

/** A number for a question's text, where no language may take its point for a separator. */
export function plainNumber(written: string): string {
  const text = keyNumber(written);
  return THOUSANDS.test(text) ? numberText(Number(text)) : text;
}

/** A lone star stands for any other number. */
export function numberAnswer(text: string, credit: number, tolerance = 0): BankAnswer {
  if (text.trim() === '*') return typedAnswer('*', credit);
  return { text: keyNumber(text), credit, tolerance: Math.abs(tolerance) };
}

/** A range that is not centred on its key is an answer of its own, after the key. */
export function rangeAnswers(
  low: number,
  high: number,
  credit: number,
  key?: string,
): BankAnswer[] {
  const middle = withoutNoise((low + high) / 2);
  // The difference of two close numbers has fewer sure digits than they do.
  const tolerance = Number((Math.abs(high - low) / 2).toPrecision(9));
  const range = { text: String(middle), credit, tolerance };
  if (key === undefined) return [range];
  return numberIn(key) === middle
    ? [numberAnswer(key, credit, tolerance)]
    : [numberAnswer(key, credit), range];
}

/** One of Moodle's short answers, where `*` is a wildcard. */
export function typedAnswer(text: string, credit: number): BankAnswer {
  const hasWildcards = /(?<!\\)\*/.test(text);
  return hasWildcards
    ? { text, credit, hasWildcards }
    : { text: text.replaceAll('\\*', '*'), credit };
}
