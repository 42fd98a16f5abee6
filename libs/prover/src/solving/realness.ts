import { call, childrenOf, type Expr, isComplex, isConstant, literal } from '@quaestio/math';
import { applies, defineOperation } from '../core/operation.js';
import { quantity } from '../core/takers.js';
import { CHECKED } from '../steps/checks.js';
import { agree } from '../values/evaluation.js';
import { hasSymbol } from '../values/terms.js';
import { truth } from '../values/value.js';

/** The one property that the solver knows by name: it holds wherever a formula is defined. */
export const isRealNumber = defineOperation({
  name: 'isReal',
  takes: [quantity],
  solve: ([{ value }]) => truth(isConstant(value) ? !isComplex(value) : undefined),
  check: ([{ plain }], { holds: isReal }, context) =>
    (isReal === undefined || agree(call('im', plain), literal(0), context) === isReal) &&
    CHECKED.numerically,
  wording: { en: '{0} is real', pt: '{0} é real', es: '{0} es real' },
});

/** "x is real", "x > 0" or "x ≠ 2": it can hold, and the exact algebra already respects it. */
export function isPlainRestriction(fact: Expr): boolean {
  const [subject, bound, ...rest] = childrenOf(fact);
  if (subject?.kind !== 'symbol' || rest.length > 0) return false;
  if (fact.kind !== 'relation' || !bound) return applies(fact, isRealNumber);
  const [comparator] = fact.comparators;
  if (comparator === '≠') return !hasSymbol(bound);
  return (
    (comparator === '>' || comparator === '≥') && bound.kind === 'number' && bound.value.n === 0n
  );
}
