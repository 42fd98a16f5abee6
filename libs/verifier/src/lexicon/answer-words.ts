import type { AnswerForm } from '@quaestio/contracts';
import { type DecimalMark } from '@quaestio/math';

/**
 * The words of one language that can stand in an answer, in lower case and without accents.
 * Each text is a pattern of alternatives, parted by `|`.
 */
export interface AnswerWords {
  /** The spellings of each unit, parted by `|`. Symbols such as `km` belong to every language. */
  units: Record<string, string>;
  /** The firm convention, if the language has one. */
  decimalMark: DecimalMark | undefined;
  /** Patterns that announce an answer, such as "the answer is". */
  answerPhrases: string;
  /** Nouns that announce one before a colon. */
  answerLabels: string;
  /** "The answer is correct" states no answer. */
  approvals: string;
  /** What may stand before an option's letter. */
  optionNouns: string;
  and: string;
  or: string;
  /** What joins a subject to its value. */
  copulas: string;
  /** What opens an explanation after an answer. */
  reasons: string;
  /** What marks a guess. */
  doubts: string;
  /** What takes back an earlier answer. */
  retractions: string;
  negations: string;
  /** What acts on a number next to it. A question cannot make these harmless by using them. */
  qualifiers: string;
  /** What may stand before a number without changing it. */
  approximations: string;
  articles: string;
  prepositions: string;
  true: string;
  false: string;
  emptySet: string;
  /** The two halves of "for all integers n". */
  quantifiers: string;
  numberKinds: string;
  allReals: string;
  /** What a function, a curve or a sequence has, and an answer may name before its value. */
  features: string;
  infinity: string;
  minus: string;
  percent: string;
  degrees: string;
  radians: string;
  per: string;
  square: string;
  cubic: string;
  ordinalEndings: string;
  celsius: string;
  /** Each power of ten that has a name. */
  scales: Record<number, string>;
  /** Frequent words that belong to this language alone. */
  common: string;
  /** Patterns by which a question asks for things in order, a rounded value, and so on. */
  asksOrder: string;
  asksRounding: string;
  asksAntiderivative: string;
  asksBase: string;
  /** What shows that the values asked for have no order. */
  asksSet: string;
  /** What comes before the name of what is counted, and before the unit that is wanted. */
  asksCount: string;
  asksUnit: string;
  asksUnknown: string;
  asksForm: Record<Exclude<AnswerForm, 'any' | 'worked'>, string>;
  decimalPlaces: string;
  /** How to ask for no decimal places, one, two and three, without counting them. */
  nearest: string[];
  /** What heads a new question. */
  questionLabels: string;
}
