import { type Language, LANGUAGES } from '@quaestio/contracts';
import { fold } from '@quaestio/contracts/internal';
import { PROGRAM_WORDS, type ProgramWords } from './words.js';

export type ProgramLanguage = 'python' | 'javascript';

/** A version other than Python's "3" stays unread, for the sandbox may run another. */
const NAMES: Record<ProgramLanguage, RegExp> = {
  python: /\b(?:python ?3(?:\.x|(?![.,]?\d))|python|py)\b/g,
  javascript: /\b(?:node(?:\.?js)?|javascript|js)\b/g,
};
const PUNCTUATION = /[\s.,:;?¿!¡'’()*]+/;

type WordList = Exclude<keyof ProgramWords, 'messages' | 'failure'>;

export function wordsOf(text: string): string[] {
  return fold(text).split(PUNCTUATION).filter(Boolean);
}

export function isListed(word: string, language: Language, ...lists: WordList[]): boolean {
  return lists.some((list) => PROGRAM_WORDS[language][list].split(/\s+/).includes(word));
}

export function namedLanguages(text: string): ProgramLanguage[] {
  const names = Object.keys(NAMES) as ProgramLanguage[];
  return names.filter((name) => fold(text).search(NAMES[name]) >= 0);
}

/** Whether every word is one that a request for a program's output may have. */
export function isFraming(text: string): boolean {
  return languagesKnowing(ownWords(text)).length > 0;
}

/** The language of a text that asks for a program's output, and for nothing else. */
export function languageOfRequest(text: string): Language | undefined {
  const words = ownWords(text);
  return languagesKnowing(words).find((language) =>
    (['asking', 'output'] as const).every((list) =>
      words.some((word) => isListed(word, language, list)),
    ),
  );
}

function ownWords(text: string): string[] {
  const unnamed = Object.values(NAMES).reduce((rest, name) => rest.replace(name, ' '), fold(text));
  return [...new Set(wordsOf(unnamed))];
}

function languagesKnowing(words: string[]): Language[] {
  return LANGUAGES.filter((language) =>
    words.every((word) => isListed(word, language, 'asking', 'output', 'neutral')),
  );
}
