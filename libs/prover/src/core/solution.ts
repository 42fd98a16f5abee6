import type { DecimalMark, Expr } from '@quaestio/math';

/** `near` is no match, but too close to one (rounded, partial, in another form) to prove "none of these". */
export type Judgement = 'match' | 'near' | 'mismatch' | 'unread';

/** An option may use the question's own names. A proposal must be finished, and stand alone. */
export type Role = 'option' | 'proposal';

/** A proved result, which can write itself and judge other answers by the strict match. */
export interface Solution {
  text(mark: DecimalMark): string;
  /** The answer in no language, if its text is in words. */
  gist?: string;
  /** A `MathError` means that the candidate could not be read. */
  judge(candidate: Expr, role: Role): Judgement;
  /** Set when it is no answer to give by itself, though it can still tell options apart. */
  needsOptions?: string;
  /** It tests a property, which values other than the right option may have too. */
  judgesOptionsOnly?: true;
}
