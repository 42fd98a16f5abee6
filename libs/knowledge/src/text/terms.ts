import { type Language, LANGUAGES } from '@quaestio/contracts';
import snowball, { type Stemmer } from 'snowball-stemmers';
import { LEXICONS, OWN_STOP_WORDS, STOP_WORDS, TASK_WORDS } from '../lexicon/lexicons.js';
import { fold, type Word, wordsOf } from './words.js';

/** One word of a query, as the term that it would be in a passage of each language. */
export type QueryWord = readonly string[];

const REMEMBERED_TERMS = 200_000;
const STEMMABLE = /^[a-z]{3,}$/;

const stemmers: Partial<Record<Language, Stemmer>> = {};
const remembered = new Map<string, string>();

/** A term is a stem with its language, such as `pt:celul`, so that one index holds them all. */
export function termOf(folded: string, language: Language): string {
  const key = `${language}:${folded}`;
  if (!STEMMABLE.test(folded)) return key;
  let term = remembered.get(key);
  if (term === undefined) {
    if (remembered.size >= REMEMBERED_TERMS) remembered.clear();
    term = `${language}:${stem(folded, language)}`;
    remembered.set(key, term);
  }
  return term;
}

function stem(folded: string, language: Language): string {
  const { stemmer, endings, remnant } = LEXICONS[language];
  const ending = endings.find(([pattern]) => pattern.test(folded));
  stemmers[language] ??= snowball.newStemmer(stemmer);
  const stemmed = fold(stemmers[language].stem(ending ? folded.replace(...ending) : folded));
  return remnant ? stemmed.replace(remnant, '') : stemmed;
}

/** The languages whose stop words these words use most: all of them, if they use none. */
export function likelyLanguages(words: readonly Word[]): Language[] {
  const votes = new Map<Language, number>(LANGUAGES.map((language) => [language, 0]));
  for (const { folded } of words) {
    for (const language of STOP_WORDS.get(folded) ?? []) {
      votes.set(language, (votes.get(language) ?? 0) + 1);
    }
  }
  const most = Math.max(...votes.values());
  return LANGUAGES.filter((language) => votes.get(language) === most);
}

export function passageTerms(words: readonly Word[], language: Language): string[] {
  return words
    .filter(
      ({ folded }) => !STOP_WORDS.has(folded) && !OWN_STOP_WORDS.get(folded)?.includes(language),
    )
    .map(({ folded }) => termOf(folded, language));
}

/** A query is too short for its language to be sure, so each word is stemmed in all of them. */
export function queryWords(query: string): QueryWord[] {
  const words = wordsOf(query);
  const languages = likelyLanguages(words);
  const isStopWord = (word: string) =>
    STOP_WORDS.has(word) ||
    languages.every((language) => OWN_STOP_WORDS.get(word)?.includes(language));
  const kept = [...new Set(words.map(({ folded }) => folded))].filter((word) => !isStopWord(word));
  const topical = kept.filter((word) => !TASK_WORDS.has(word));
  const stemmed = (topical.length > 0 ? topical : kept).map((word) =>
    LANGUAGES.map((language) => termOf(word, language)),
  );
  return [...new Map(stemmed.map((terms) => [terms.join(), terms])).values()];
}
