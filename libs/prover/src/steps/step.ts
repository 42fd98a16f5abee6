import type { Expr } from '@quaestio/math';
import type { Value } from '../values/value.js';
import type { Worded } from '../words/word.js';

/** What a second route confirmed, in words; or false, when it did not. */
export type Check = Worded | false;

/** A line of working: notation or a phrase, or the value that an operation gave. */
export type Statement = Expr | { kind: 'value'; value: Value };

/**
 * - `value`: an expression, or each side of a comparison, keeps its value.
 * - `solutions`: no solution is lost, though squaring or leaving an equation out may add some.
 * - `sameSolutions`: none is lost or added.
 * - `slope`: an antiderivative changes by a constant at most.
 */
export type Invariant = 'value' | 'solutions' | 'sameSolutions' | 'slope';

export interface Rule {
  /** The same in every language. */
  name: string;
  /** What a step by this rule must preserve. Any other rule brings the check of its own result. */
  keeps: Invariant | (() => Check);
  /** What a teacher would say while writing the step. */
  title?: Worded;
  /** What fills the title's `{0}`, `{1}` and so on. */
  parts?: Expr[];
  /** How to write the step, from `{0}` to `{1}`, where the usual way would not say enough. */
  line?: Worded;
}

export interface Step {
  rule: Rule;
  before: Statement;
  after: Statement;
  substeps: Entry[];
}

/** Steps that prove a result, and a lesson that reaches the same result in a teacher's smaller steps. */
export interface Outline {
  coarse: Entry[];
  /** Throws a `MathError` if it cannot, and then the coarse steps are shown. */
  lesson: () => Step[];
}

export type Entry = Step | Outline;
