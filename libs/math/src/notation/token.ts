import type { Numeral } from './numerals.js';

export interface Token {
  /** `sign` is any operator, bracket or punctuation; `command` is LaTeX that takes arguments. */
  type: 'number' | 'clock' | 'letter' | 'word' | 'sign' | 'command';
  /** In one spelling: `×`, `·` and `\times` are all `*`. */
  text: string;
  numeral?: Numeral;
  /** A times sign written as a cross, which between vectors is another product than the dot. */
  isCross?: true;
  /** Where it stands in the source. */
  start: number;
  end: number;
  /** White space comes before it. */
  spaced: boolean;
  /** Which `$…$` span holds it, counted from 1; 0 in running text. */
  span: number;
}
