import type { Language } from '@quaestio/contracts';
import { fold } from '@quaestio/contracts/internal';
import { NUMBER_WORDS, phrasesIn } from '@quaestio/math';
import { STORY_WORDS } from './words.js';

export type NumberLexicon = ReturnType<typeof buildLexicon>;

const built: Partial<Record<Language, NumberLexicon>> = {};

/** A language's number words, in lower case and without accents, each with its number. */
export function numberLexicon(language: Language): NumberLexicon {
  return (built[language] ??= buildLexicon(language));
}

function buildLexicon(language: Language) {
  const { cardinals, scales, ordinals, denominators } = NUMBER_WORDS[language];
  const { factors, half, dozen, hundredths, joiners } = STORY_WORDS[language];
  const multipliers = Object.fromEntries(
    Object.entries(scales).map(([exponent, words]) => [10 ** Number(exponent), words]),
  );
  return {
    cardinals: byWord(cardinals),
    multipliers: byWord({ ...multipliers, 12: dozen }),
    ordinals: byWord(ordinals),
    denominators: byWord(denominators),
    factors: byWord(factors),
    half: folded(half),
    hundredths: folded(`%|${hundredths}`),
    joiners: folded(`-|${joiners}`),
  };
}

function folded(pattern: string): Set<string> {
  return new Set(phrasesIn(pattern).map(fold));
}

function byWord(spellings: Record<number, string>): Map<string, number> {
  return new Map(
    Object.entries(spellings).flatMap(([value, pattern]) =>
      [...folded(pattern)].map((word) => [word, Number(value)] as const),
    ),
  );
}
