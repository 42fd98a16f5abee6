import type { Language } from '@quaestio/contracts';
import { scaleWords } from '@quaestio/math';
import type { AnswerWords } from './answer-words.js';

export function spelledScales(language: Language, highest?: number): AnswerWords['scales'] {
  const scales: AnswerWords['scales'] = {};
  for (const { word, exponent } of scaleWords(language, highest)) {
    scales[exponent] = exponent in scales ? `${scales[exponent]}|${word}` : word;
  }
  return scales;
}
