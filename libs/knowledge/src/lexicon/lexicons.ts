import { type Language, LANGUAGES } from '@quaestio/contracts';
import { EN } from './en.js';
import { ES } from './es.js';
import type { Lexicon } from './lexicon.js';
import { PT } from './pt.js';

export const LEXICONS: Record<Language, Lexicon> = { pt: PT, es: ES, en: EN };

type WordList = 'stopWords' | 'ownStopWords' | 'taskWords';

/** Each word of these lists, and the languages that list it. */
function languagesByWord(...lists: WordList[]): ReadonlyMap<string, readonly Language[]> {
  const found = new Map<string, Language[]>();
  for (const language of LANGUAGES) {
    for (const word of lists.flatMap((list) => LEXICONS[language][list].match(/\S+/g) ?? [])) {
      found.set(word, [...(found.get(word) ?? []), language]);
    }
  }
  return found;
}

export const STOP_WORDS = languagesByWord('stopWords');
export const OWN_STOP_WORDS = languagesByWord('ownStopWords');
export const TASK_WORDS = languagesByWord('taskWords');
