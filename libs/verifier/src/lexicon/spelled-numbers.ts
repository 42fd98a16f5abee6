import type { Language } from '@quaestio/contracts';
import { countingWords, scaleWords } from '@quaestio/math';
import type { AnswerWords } from './answer-words.js';

export function spelledNumbers(language: Language): AnswerWords['numbers'] {
  return countingWords(language)
    .map((spellings) => spellings.join('|'))
    .join(' ');
}

export function spelledScales(language: Language, highest?: number): AnswerWords['scales'] {
  const scales: AnswerWords['scales'] = {};
  for (const { word, exponent } of scaleWords(language, highest)) {
    scales[exponent] = exponent in scales ? `${scales[exponent]}|${word}` : word;
  }
  return scales;
}
