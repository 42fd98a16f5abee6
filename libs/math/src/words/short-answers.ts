// The number words that a short answer may use, in lower case and without accents.
import type { Language } from '@quaestio/contracts';
import { fold } from '@quaestio/contracts/internal';
import { phrasesIn } from './alternatives.js';
import { NUMBER_WORDS } from './languages.js';

const HIGHEST_COUNT = 20;

/** "Un" is only an article when it stands alone. The rest are Portugal's spellings. */
const ONLY_IN_QUESTIONS = new Set(['un', 'dezasseis', 'dezassete', 'dezanove']);

/** The spellings of each whole number from zero to twenty, at its own index. */
export function countingWords(language: Language): string[][] {
  const { cardinals } = NUMBER_WORDS[language];
  return Array.from({ length: HIGHEST_COUNT + 1 }, (_, value) =>
    phrasesIn(cardinals[value] ?? [])
      .filter((word) => !ONLY_IN_QUESTIONS.has(word))
      .map(fold),
  );
}

/** Each word that names a power of ten, up to the highest exponent wanted. */
export function scaleWords(
  language: Language,
  highest = Infinity,
): { word: string; exponent: number }[] {
  return Object.entries(NUMBER_WORDS[language].scales)
    .flatMap(([exponent, spellings]) =>
      phrasesIn(spellings).map((word) => ({ word: fold(word), exponent: Number(exponent) })),
    )
    .filter(({ exponent }) => exponent <= highest);
}
