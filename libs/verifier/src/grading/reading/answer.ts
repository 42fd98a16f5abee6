import type { Expr, MathError } from '@quaestio/math';
import type { Measure } from './measure.js';

/** One value of an answer, such as the `x = 3 cm` of `x = 3 cm, y = 4 cm`. */
export interface Part extends Measure {
  value: Expr;
  /** The `x` of `x = 3`. */
  name?: Expr;
  /** The words of `Maximum: 3`, folded. */
  label?: string;
}

export interface Answer {
  parts: Part[];
  joiner: 'and' | 'or' | ',';
}

/** A `possible` reading may match a `likely` one. A `remote` one only casts doubt on a difference. */
export type Standing = 'likely' | 'possible' | 'remote';

export interface AnswerReading {
  answer: Answer;
  standing: Standing;
}

export interface Readings {
  /** The likeliest first. */
  all: AnswerReading[];
  /** Why the text has no reading, or lacks one. */
  failure?: MathError;
  /** It may as well be words as a product of letters. */
  isWordy: boolean;
}
