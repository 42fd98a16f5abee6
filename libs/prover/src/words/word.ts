import type { Language } from '@quaestio/contracts';
import { type Alternatives, phrasesIn } from '@quaestio/math';

/** A text in every language. `{0}`, `{1}` and so on stand for what is filled in. */
export type Worded = Record<Language, string>;

/** One meaning, with the phrases that have it. In a table, each phrase also has a value. */
export interface Word {
  id: number;
  name: string;
  phrases(language: Language): Record<string, Alternatives>;
}

export type WordList = Readonly<Record<string, Word>>;

let wordsDefined = 0;

/** Phrases that each carry a value, such as a number or the name of a unit. */
export function defineTable(name: string, phrases: Word['phrases']): Word {
  return { id: wordsDefined++, name, phrases };
}

/** Case and accents do not matter. A meaning that a language has no words for is `''`. */
export function defineWords<Name extends string>(
  entries: Record<Name, Record<Language, Alternatives>>,
): Record<Name, Word> {
  const words = Object.entries<Record<Language, Alternatives>>(entries).map(([name, phrases]) => [
    name,
    defineTable(name, (language) => ({ '': phrases[language] })),
  ]);
  return Object.fromEntries(words) as Record<Name, Word>;
}

/** The first way that a word lists to say it, in each language. */
export function nameOfWord(word: Word): Worded {
  return inEachLanguage((language) => phrasesIn(word.phrases(language)[''] ?? '')[0] ?? word.name);
}

export function inEachLanguage(write: (language: Language) => string): Worded {
  return { en: write('en'), pt: write('pt'), es: write('es') };
}

/** Notation, which reads the same in every language. */
export const inNotation = (text: string): Worded => inEachLanguage(() => text);

export function filledIn(template: string, parts: readonly string[]): string {
  return template.replace(/\{(\d|\*)\}/g, (_, slot: string) =>
    slot === '*' ? parts.join('; ') : (parts[Number(slot)] ?? ''),
  );
}
