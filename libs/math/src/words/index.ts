// Also the entry point `@quaestio/math/words`, which does not load mathjs.
export { type Alternatives, phrasesIn } from './alternatives.js';
export { NO_NUMBER_YET, type NumberWord, type PartRead, withNumberWord } from './composition.js';
export { DECIMAL_MARKS, NUMBER_WORDS, UNIT_WORDS } from './languages.js';
export type { NumberWords } from './number-words.js';
export { countingWords, scaleWords } from './short-answers.js';
