import type { Language } from '@quaestio/contracts';
import type { DecimalMark } from '../notation/numerals.js';
import { EN_NUMBERS, EN_UNITS } from './en.js';
import { ES_NUMBERS, ES_UNITS } from './es.js';
import type { NumberWords } from './number-words.js';
import { PT_NUMBERS, PT_UNITS } from './pt.js';

export const NUMBER_WORDS: Record<Language, NumberWords> = {
  pt: PT_NUMBERS,
  es: ES_NUMBERS,
  en: EN_NUMBERS,
};

/**
 * The spellings of each unit, without accents and parted by `|`. Symbols such as `km` belong to
 * every language.
 */
export const UNIT_WORDS: Record<Language, Record<string, string>> = {
  pt: PT_UNITS,
  es: ES_UNITS,
  en: EN_UNITS,
};

/** Each language's firm convention. In Spanish the mark varies by country. */
export const DECIMAL_MARKS: Record<Language, DecimalMark | undefined> = {
  pt: ',',
  es: undefined,
  en: '.',
};
