// ∑ up to ∞, for a term that is geometric by its very shape.

import {
  absolute,
  binary,
  childrenOf,
  contains,
  exact,
  type Expr,
  fail,
  isBinary,
  itemAt,
  literal,
  negate,
  order,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, letterName, unevaluated, wholeNumber } from '../../core/takers.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { at, folded, hasSymbol } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { telescopingSum } from './telescoping.js';

const CONFIRMED_TERMS = 6;

/** What one more of the index multiplies the term by. */
function ratioOf(term: Expr, index: string, context: Context): Expr {
  if (!hasSymbol(term)) return literal(1);
  if (term.kind === 'negate') return ratioOf(term.operand, index, context);
  if (term.kind === 'binary' && isBinary(term, '*', '/'))
    return binary(
      ratioOf(term.left, index, context),
      term.operator,
      ratioOf(term.right, index, context),
    );
  const [base, exponent] = isBinary(term, '^') ? childrenOf(term) : [];
  const coefficients = exponent ? coefficientsIn(exactly(exponent, context), index) : [];
  return base && !hasSymbol(base) && coefficients.length === 2
    ? binary(base, '^', toExpression(itemAt(coefficients, 1)))
    : fail('unsupported', 'only a geometric series is summed without end');
}

const geometricSum = defineOperation({
  name: 'endlessSum',
  takes: [unevaluated, letterName, wholeNumber],
  solve([term, index, from], context) {
    if (symbolsOf(term).join() !== index)
      fail('unsupported', 'the terms must depend on the index alone');
    const size = checked(ratioOf(term, index, context), context);
    if (order(absolute(size), exact(1)) >= 0) fail('unsupported', 'the series has no sum');
    const ratio = toExpression(size);
    return {
      ...scalar(binary(at(term, index, literal(from)), '/', binary(literal(1), '-', ratio))),
      ratio,
    };
  },
  // The terms keep the ratio, and the sum is its first term and a scaled copy of itself.
  check([term, index, from], { plain, ratio }, context) {
    const termAt = (offset: number) => at(term, index, literal(from + BigInt(offset)));
    const keepsRatio = Array.from({ length: CONFIRMED_TERMS }, (_, offset) =>
      agree(binary(termAt(offset), '*', ratio), termAt(offset + 1), context),
    ).every(Boolean);
    return (
      keepsRatio && givesBack(binary(termAt(0), '+', binary(ratio, '*', plain)), plain, context)
    );
  },
  variableAt: 1,
  wording: inNotation('∑[{1} = {2}; ∞] ({0})'),
});

/** The terms of (3ⁿ + 4ⁿ)/5ⁿ, each over its denominator. */
function addendsOf(term: Expr): Expr[] {
  if (term.kind !== 'binary' || !hasSymbol(term)) return [term];
  const { left, operator, right } = term;
  if (operator === '/') return addendsOf(left).map((top) => binary(top, '/', right));
  if (operator === '+') return [left, right].flatMap(addendsOf);
  return operator === '-'
    ? [...addendsOf(left), ...addendsOf(right).map((part) => negate(part))]
    : [term];
}

const isRational = (term: Expr) =>
  !contains(
    term,
    (node) =>
      node.kind === 'call' ||
      (node.kind === 'binary' && node.operator === '^' && hasSymbol(node.right)),
  );

export const endlessSum = (term: Expr, index: Expr, from: Expr): Expr =>
  isRational(term)
    ? telescopingSum(term, index, from)
    : folded(
        '+',
        addendsOf(term).map((addend) => geometricSum(addend, index, from)),
      );
