// The inverse of a square on one side of its vertex, and of a square root.

import {
  add,
  contains,
  estimate,
  exact,
  type Expr,
  fail,
  isCall,
  isZero,
  list,
  negate,
  order,
  relation,
  signOf,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { unevaluated } from '../../core/takers.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { isRealNumber } from '../../solving/realness.js';
import { regionOf } from '../../solving/region.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { at, conjuncts, hasSymbol, isConstantNamed } from '../../values/terms.js';
import type { FunctionOfOne } from '../../values/value.js';
import { isInfinite, tendencyAt } from '../calculus/tendency.js';
import { isInterval } from '../trigonometry/goals.js';
import { graphedFunction } from './graphed.js';
import { type Branching, tidied, undone } from './inversion.js';

/** `[4, ∞)` or `x ≥ 4`. */
export const isDomainShown = (shown: Expr): boolean =>
  isInterval(shown) ||
  (shown.kind === 'relation' &&
    /^[<≤>≥]$/.test(shown.comparators.join()) &&
    symbolsOf(shown).length === 1);

function conditionsOf(domain: Expr, name: string): Expr[] {
  if (domain.kind !== 'list') return conjuncts(domain);
  const sides = domain.items.map((end, index) => {
    const comparator = /[[\]]/.test(domain.brackets.charAt(index)) ? '≤' : '<';
    return index === 0
      ? relation(end, comparator, symbol(name))
      : relation(symbol(name), comparator, end);
  });
  return sides.filter((side) => !contains(side, (node) => isConstantNamed(node, 'infinity')));
}

/** The function's domain under the conditions, which must be one half of the line. */
function halfLineOf({ plain, variable: name }: FunctionOfOne, domain: Expr, context: Context) {
  const [span, ...others] = regionOf(
    [isRealNumber(plain), ...conditionsOf(domain, name)],
    name,
    context,
  );
  const end = span?.from ?? span?.to;
  if (!span || !end || others.length > 0 || (span.from && span.to))
    return fail('unsupported', 'the inverse on this domain is not covered');
  return { end, way: span.from ? 1 : -1 };
}

export const restrictedInverse = defineWritten({
  name: 'restrictedInverse',
  takes: [graphedFunction, unevaluated],
  solve([given, domain], context) {
    const { plain, variable: name } = given;
    const { end, way } = halfLineOf(given, domain, context);
    const valueAt = (formula: Expr, steps: number) =>
      checked(at(formula, name, toExpression(add(end.value, exact(steps * way)))), context);
    const branch: Branching = (squared, root) => {
      if (
        !isZero(valueAt(squared, 0)) ||
        coefficientsIn(exactly(squared, context), name).length !== 2
      )
        fail('unsupported', 'the domain does not end at the vertex');
      return signOf(valueAt(squared, 1)) > 0 ? root : negate(root);
    };
    const [core, inverse] = undone(plain, symbol(name), branch) ?? [];
    if (core?.kind !== 'symbol' || !inverse)
      return fail('unsupported', 'the inverse of this function is not covered');
    const [start, next] = [valueAt(plain, 0), valueAt(plain, 1)];
    const far = tendencyAt(plain, name, { point: way > 0 ? 1 : -1, side: 1 }, context);
    if (!isInfinite(far) || !end.isIncluded)
      fail('unsupported', 'the inverse on this domain is not covered');
    // A square is no inverse of a root beyond the values that the root takes.
    const bound = relation(symbol(name), order(next, start) > 0 ? '≥' : '≤', toExpression(start));
    const needsBound = contains(plain, (node) => isCall(node, 'sqrt') && hasSymbol(node));
    return {
      inverse: tidied(inverse),
      bound: needsBound ? [bound] : [],
      from: estimate(toExpression(end.value)),
      way,
    };
  },
  check: ([{ plain, variable: name }], { inverse, from, way }) =>
    [0.37, 1.9, 14.3].every((step) => {
      const x = from + step * way;
      return Math.abs(estimate(inverse, { [name]: estimate(plain, { [name]: x }) }) - x) < 1e-7;
    }) && CHECKED.backwards,
  write: ({ inverse, bound }) => (bound.length > 0 ? list([inverse, ...bound]) : inverse),
  arrangement: 'family',
  wording: {
    en: 'the inverse of {0} [{1}]',
    pt: 'a inversa de {0} [{1}]',
    es: 'la inversa de {0} [{1}]',
  },
});
