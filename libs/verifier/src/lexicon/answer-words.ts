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
  /** How a question asks for a length, an area and a volume. */
  asksDimension: string[];
  /** What comes before those names. */
  asksValue: string;
  /** What asks for an amount, counted or not. */
  asksAmount: string;
  /** What shares an amount out, as in "3 each". */
  distributives: string;
  /** Other words by which a question may ask for a share or a rate. */
  rates: string;
  /** What may stand between a letter and a number, for each sign. */
  comparisons: Record<'≥' | '≤' | '>' | '<' | '=', string>;
  /** What makes a bound of the number beside it. */
  bounds: string;
  /** How a question asks for a bound. */
  asksBound: string;
  /** What takes back an answer and gives no other. */
  disavowals: string;
  /** What a percentage may answer, besides a question that names one. */
  asksProportion: string;
  angle: string;
  except: string;
  belowZero: string;
  cents: string;
  /** What joins one step of a solution to the next. */
  therefore: string;
  /** What heads the check of an answer. */
  checks: string;
  /** What heads a new question. */
  questionLabels: string;
}
