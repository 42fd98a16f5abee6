import { type Expr, type Form, symbol } from '@quaestio/verifier/internal';

/** The subject of a predicate such as "greater than 3", until something takes its place. */
export const IT = symbol('•');

/**
 * - `value`, `simplify`, `expand`, `factor`: give the subject, in that form.
 * - `solve`: give every value of the unknowns in the subject's conditions.
 * - `decide`: is the subject true?
 * - `choose`: of which option is the subject true, with the option in place of `IT`?
 */
export type Task = 'value' | 'simplify' | 'expand' | 'factor' | 'solve' | 'decide' | 'choose';

/** How the answer should be written. */
export interface Wanted {
  forms?: readonly Form[];
  unit?: Expr;
  radix?: number;
  angle?: 'degrees' | 'radians';
  /** Round to a multiple of `step`, or to so many significant figures. */
  step?: Expr;
  figures?: number;
  primeFactors?: true;
  intervals?: true;
}

/**
 * What one piece of a question says. Whatever notation lacks, such as "the divisors of", is a
 * `call` node that a topic resolves.
 */
export type Clause =
  | { kind: 'given'; fact: Expr; /** It had no "if" or "let" before it. */ isBare?: true }
  | { kind: 'ask'; task: Task; subject: Expr }
  | { kind: 'unknowns'; names: string[] }
  | { kind: 'numbers'; domain: 'real' | 'complex' }
  | { kind: 'wanted'; wanted: Wanted };

export const given = (fact: Expr): Clause => ({ kind: 'given', fact });
export const ask = (task: Task, subject: Expr): Clause => ({ kind: 'ask', task, subject });
export const wanted = (form: Wanted): Clause => ({ kind: 'wanted', wanted: form });
