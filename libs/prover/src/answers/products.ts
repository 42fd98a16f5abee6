import {
  childrenOf,
  compare,
  type Exact,
  type Expr,
  isBinary,
  isWhole,
  print,
  withoutSign,
} from '@quaestio/math';
import type { Context } from '../core/context.js';
import type { Solution } from '../core/solution.js';
import { checked } from '../values/evaluation.js';
import { isSpelled } from '../values/terms.js';
import { candidateValue, leansOnQuestion } from './candidates.js';
import { isFinished } from './finished.js';

/** The factors as written, each as often as its exponent says. A numeric divisor is left out. */
export function writtenFactors(expr: Expr): Expr[] {
  const size = withoutSign(expr);
  if (isBinary(size, '*')) return childrenOf(size).flatMap(writtenFactors);
  if (size.kind !== 'binary' || size.right.kind !== 'number' || !isWhole(size.right.value))
    return [size];
  if (size.operator === '/') return writtenFactors(size.left);
  if (size.operator !== '^' || size.right.value.gt(1000)) return [size];
  return Array.from({ length: size.right.value.valueOf() }, () => writtenFactors(size.left)).flat();
}

/** An answer that is a product, which matches only when it is factored as far as `isComplete` asks. */
export function productSolution(
  product: Expr,
  isComplete: (factors: Exact[]) => boolean,
  context: Context,
): Solution {
  const value = checked(product, context);
  return {
    text: (mark) => print(product, mark),
    judge(candidate, role) {
      // Among factors, 3.5 may be 3 · 5.
      if (isSpelled(candidate, 'decimal')) return 'unread';
      const sameness = compare(candidateValue(candidate, context), value);
      if (sameness !== 'equal') return sameness === 'different' ? 'mismatch' : 'unread';
      const factors = writtenFactors(candidate);
      if (
        role === 'proposal' &&
        (leansOnQuestion(candidate, context) || !factors.every(isFinished))
      )
        return 'near';
      return isComplete(factors.map((factor) => candidateValue(factor, context)))
        ? 'match'
        : 'near';
    },
  };
}
