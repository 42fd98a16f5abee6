import { fail, unless } from '../math-error.js';
import { isClearlyNonZero } from '../numeric/cross-check.js';
import { asRational, atomsIn, hasAtom, isZero, variablesOf } from './exact.js';
import type { Atom, Exact } from './normal-form.js';
import { toExpression } from './to-expression.js';

export type Sameness = 'equal' | 'different' | 'undecided';

/** `withIdentities` rewrites a value that holds sines or cosines, so that they may cancel. */
export function compareWithZero(gap: Exact, withIdentities: (value: Exact) => Exact): Sameness {
  if (isZero(gap)) return 'equal';
  if (atomsIn(gap).every(isIndependent)) return 'different';
  const hasTrigonometry = hasAtom(gap, ({ name }) => name === 'sin' || name === 'cos');
  if (hasTrigonometry && unless(['undefined'], () => isZero(withIdentities(gap)))) {
    return 'equal';
  }
  const positive = variablesOf(gap).filter((name) =>
    hasAtom(gap, (atom) => atom.kind === 'symbol' && atom.name === name && atom.isNonNegative),
  );
  return isClearlyNonZero(toExpression(gap), positive) ? 'different' : 'undecided';
}

/** No sum of unlike products of these is zero: roots of primes are independent, π is transcendental. */
function isIndependent({ kind, argument }: Atom): boolean {
  if (kind === 'radical') return argument !== undefined && asRational(argument) !== undefined;
  return kind !== 'function' && kind !== 'exp';
}

export function isSame(sameness: Sameness): boolean {
  if (sameness === 'undecided') fail('unsupported', 'two values could not be told apart');
  return sameness === 'equal';
}
