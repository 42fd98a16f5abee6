import { type Language, LANGUAGES } from '@quaestio/contracts';
import { EN } from './en.js';
import { ES } from './es.js';
import type { Lexicon } from './lexicon.js';
import { PT } from './pt.js';

export const LEXICONS: Record<Language, Lexicon> = { pt: PT, es: ES, en: EN };

/** A respondent may answer in any language, whatever the form's. */
export function inAnyLanguage<Item>(pick: (lexicon: Lexicon) => readonly Item[]): Item[] {
  return Object.values(LEXICONS).flatMap(pick);
}

/** Lower case, with no accents, invisible marks or spare spaces. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/\p{L}+/gu) ?? [];
}

/** Null unless one language clearly leads. */
export function detectLanguage(text: string): Language | null {
  const words = wordsOf(text);
  const [first, second] = LANGUAGES.map((language) => ({
    language,
    hits: words.filter((word) => LEXICONS[language].markers.includes(word)).length,
  })).sort((one, other) => other.hits - one.hits);
  return first && first.hits > 2 * (second?.hits ?? 0) ? first.language : null;
}
