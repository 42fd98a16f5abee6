import type { Language } from '@quaestio/contracts';
import type { Choose, DecimalMark } from '@quaestio/math';

/** How one reading of a question takes its words and numbers. */
export interface Dialect {
  language: Language;
  decimalMark: DecimalMark | undefined;
  choose: Choose;
  /** In a pupil's working, `a = b + c = d` is one chain. In a question it may be two equations. */
  chainsEqualSigns?: true;
}
