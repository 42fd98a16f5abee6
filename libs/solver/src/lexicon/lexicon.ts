import type { DecimalMark } from '@quaestio/verifier/internal';
import type { EN_MATH_PHRASES } from './en/math-phrases.js';
import type { EN_SENTENCE_PHRASES } from './en/sentence-phrases.js';
import type { EN_WORDING } from './en/wording.js';

/**
 * Alternatives are parted by `|`, and braces offer choices within one: `valor{,es}|resultado`.
 * Many of them may be spread over a list. Case and accents do not matter. A concept that the
 * language has no words for is `''`.
 */
export type Alternatives = string | readonly string[];

/** The words that frame a question, whatever its topic. */
export type SentencePhrases = Record<keyof typeof EN_SENTENCE_PHRASES, Alternatives>;
export type MathPhrases = Record<keyof typeof EN_MATH_PHRASES, Alternatives>;
export type Phrases = SentencePhrases & MathPhrases;

/** A meaning that the grammar knows. Each language lists its own ways to say it. */
export type Concept = keyof Phrases;

export interface NumberWords {
  /** Words below a thousand that add up, from the largest down: "vinte e três". */
  cardinals: Record<number, string>;
  /** Words that multiply what comes before them, by this power of ten. */
  scales: Record<number, string>;
  ordinals: Record<number, string>;
  /** The parts of a whole, as in "two thirds". */
  denominators: Record<number, string>;
  /** The places of a numeral, by power of ten. */
  places: Record<string, string>;
}

/** What an explanation says. `{0}` stands for a formula or a number. */
export interface Messages {
  given: string;
  asked: string;
  answer: string;
  noSolution: string;
  allReals: string;
  true: string;
  false: string;
  or: string;
  rejected: string;
  boundaries: string;
  checkedNumerically: string;
  checkedBySubstitution: string;
  checkedRootCount: string;
  checkedSigns: string;
  checkedPrimality: string;
  checkedProduct: string;
  checkedSlope: string;
  checkedDerivative: string;
  checkedApproach: string;
  checkedByCounting: string;
  checkedOptions: string;
  checkedReadings: string;
}

/** One language, as data. Adding a language means adding one of these and no logic. */
export interface Lexicon {
  /** Its firm convention, if it has one. */
  decimalMark?: DecimalMark;
  phrases: Phrases;
  numbers: NumberWords;
  /** Colours, which tell apart the things drawn from a bag. */
  colours: Record<string, string>;
  /** How an explanation words an operation. `{0}` is its first operand, `{*}` all of them. */
  wording: Record<keyof typeof EN_WORDING, string>;
  messages: Messages;
}
