import type { Expr } from '@quaestio/math';
import type { Value } from '../values/value.js';
import type { Worded } from '../words/word.js';

/** What a second route confirmed, in words; or false, when it did not. */
export type Check = Worded | false;

/** A line of working: notation or a phrase, or the value that an operation gave. */
export type Statement = Expr | { kind: 'value'; value: Value };

export interface Rule {
  /** The same in every language. */
  name: string;
  /**
   * What a step by this rule must preserve: the `value` of an expression, or every one of the
   * `solutions` of equations. A rule that does neither brings the check of its own result.
   */
  keeps: 'value' | 'solutions' | (() => Check);
  /** How to write the step, from `{0}` to `{1}`, where the usual way would not say enough. */
  line?: Worded;
}

export interface Step {
  rule: Rule;
  before: Statement;
  after: Statement;
  substeps: Step[];
}
