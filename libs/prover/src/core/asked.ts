import { type Expr, fail, type Form } from '@quaestio/math';
import type { Approach } from '../steps/approaches.js';
import type { Assumptions } from '../values/evaluation.js';
import type { Worded } from '../words/word.js';

/** A way of working that the question names. */
export interface Method {
  wording: Worded;
  /** What the lesson is to follow. Undefined where the usual lesson is that method. */
  approach?: Approach;
  /** No lesson shows it, so the working must say that it takes another way. */
  isUntaught?: true;
  fits(problem: MethodProblem, assumptions: Assumptions): boolean;
}

export interface MethodProblem {
  subject: Expr;
  facts: readonly Expr[];
}

/** All that a question may say about its answer, besides what it is the answer to. */
export interface Wanted {
  forms?: readonly Form[];
  unit?: Expr;
  radix?: number;
  angle?: 'degrees' | 'radians';
  /** The fraction is said to be at least 1. */
  isImproper?: true;
  /** Round to a multiple of `step`, or to so many significant figures. */
  rounding?: { step: Expr } | { figures: number };
  /** No rounding, and no decimal for π. */
  exact?: true;
  intervals?: true;
  lineForm?: 'slopeIntercept' | 'standard' | 'general' | 'pointSlope' | 'symmetric';
  domain?: 'real' | 'complex';
  method?: Method;
  /** The question allows that a polynomial has no factors. */
  mayBePrime?: true;
  /** Letters may be negative, so a root may leave an absolute value. */
  absoluteValues?: true;
  /** No exponent is negative. */
  positiveExponents?: true;
  /** A drawing is asked for too. It is left undone, and the answer says so. */
  graph?: true;
  /** The solutions are to be put back into the equations. */
  check?: true;
  /** Every letter stands for a positive number. */
  positive?: true;
}

const DESCRIPTIONS: Record<keyof Wanted, string> = {
  forms: 'the form',
  unit: 'the unit',
  radix: 'the base',
  angle: 'the measure of angles',
  rounding: 'the rounding',
  isImproper: 'an improper fraction',
  exact: 'the exact form',
  intervals: 'interval notation',
  lineForm: 'the form of a line',
  domain: 'the set of numbers',
  method: 'the method',
  positiveExponents: 'the form of the exponents',
  mayBePrime: 'the answer "prime"',
  absoluteValues: 'the absolute value',
  graph: 'the graph',
  check: 'the check',
  positive: 'the assumption',
};

/** What was wanted, and what of it has been used. A proof that leaves any of it unused is none. */
export class Asked {
  private readonly used = new Set<string>();

  constructor(private readonly wanted: Wanted) {}

  /** Whoever calls this must honour what it gives, or refuse. */
  use<Key extends keyof Wanted>(key: Key): Wanted[Key] {
    this.used.add(key);
    return this.wanted[key];
  }

  requireAllUsed(): void {
    const [, description] =
      Object.entries(DESCRIPTIONS).find(([key]) => key in this.wanted && !this.used.has(key)) ?? [];
    if (description) {
      fail('unsupported', `${description} that the question names does not apply to its answer`);
    }
  }
}

const REPEATABLE = ['forms', 'check', 'graph'];

export function mergeWanted(all: readonly Wanted[]): Wanted {
  return all.reduce((merged: Wanted, next) => {
    const isContradicted = Object.keys(next).some(
      (key) => !REPEATABLE.includes(key) && key in merged,
    );
    if (isContradicted) fail('notation', 'the question asks for two forms of one kind');
    const forms = [...new Set([...(merged.forms ?? []), ...(next.forms ?? [])])];
    return { ...merged, ...next, ...(forms.length > 0 && { forms }) };
  }, {});
}
