import { fold, inAnyLanguage } from '../lexicon/lexicons.js';
import { read, type Reading, refuse } from './reading.js';

const YES = new Set(['1', ...inAnyLanguage(({ yes }) => yes)]);
const NO = new Set(['0', ...inAnyLanguage(({ no }) => no)]);

/** Every phrase must agree: "sí, claro" is a yes, and "no sé" is not a no. */
export function readYesNo(text: string): Reading<boolean> {
  const phrases = fold(text)
    .split(/[,.;!¡]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
  const isIn = (known: Set<string>) =>
    known.has(phrases.join(' ')) ||
    (phrases.length > 0 && phrases.every((phrase) => known.has(phrase)));
  if (isIn(YES)) return read(true);
  return isIn(NO) ? read(false) : refuse('answer_invalid', 'Answer yes or no.');
}
