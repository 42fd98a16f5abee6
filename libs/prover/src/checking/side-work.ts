// Lines that look like the next step, but may be work on the side. None of them is called wrong.

import {
  childrenOf,
  type Expr,
  isBinary,
  isCall,
  negate,
  nodesOf,
  print,
  symbolsOf,
} from '@quaestio/math';
import { isNumber, isSum, termsOf } from '../lessons/shapes.js';
import { hasSymbol, isEquation, isNumeral, nameOf } from '../values/terms.js';
import { isEqualInValue, plainOf } from './equality.js';
import { implies } from './implication.js';
import { type Desk, ifPossible, type Piece } from './line.js';

const MAX_NODES = 60;

/** `f′(x)`, `dy/dx` and `y′`, but neither `f′(2)` nor `f″(x)`. */
export function namesFirstDerivative(name: Expr): boolean {
  if (name.kind === 'apply') return name.primes === 1 && name.args.every(nameOf);
  const [, , order] = childrenOf(name);
  return isCall(name, 'derivative') ? !order || isNumber(order, 1) : nameOf(name) === 'y_1';
}

/** Is it worth the same as some part of the line? */
export function isPartOf(shown: Expr, line: Expr, desk: Desk): boolean {
  const nodes = nodesOf(line);
  return (nodes.length <= MAX_NODES ? nodes : [])
    .filter((part) => part !== line && !isNumeral(part) && part.kind !== 'symbol')
    .some((part) => [part, negate(part)].some((one) => isEqualInValue(one, shown, desk)));
}

/** A lone expression may be one part of the line above, a partial result, or an antiderivative before its bounds go in. */
export function mayBeOnePart(
  shown: Expr,
  line: Expr,
  later: readonly Piece[],
  desk: Desk,
): boolean {
  const [next] = later;
  if (next?.kind !== 'chain') return false;
  if (line.kind === 'operation') return true;
  if (next.goesOn) return false;
  const bringsLetters =
    hasSymbol(shown) && !hasSymbol(ifPossible(() => plainOf(line, desk)) ?? line);
  const isHeldApart = isSum(line) || line.kind === 'call';
  return isNumeral(shown) || bringsLetters || (isHeldApart && isPartOf(shown, line, desk));
}

/** "x² − 5x + 6 = 0" on the way to its factors, and "10% = 8" for a tenth of the whole. */
export function mayBeShorthand([first, second, ...more]: readonly Expr[], line: Expr): boolean {
  if (!first || !second || more.length > 0) return false;
  const isShare = isCall(first, 'percent') && isNumeral(second) && isBinary(line, '*');
  return isShare || (hasSymbol(first) && isNumber(second, 0) && isSum(first));
}

/** "+3 +3", written under the two sides of an equation. */
export function isDoneToBothSides(shown: Expr): boolean {
  const [first, second, ...more] = termsOf(shown).map((term) => print(term));
  return second !== undefined && first === second && more.length === 0;
}

/** "3² + 4² = c²" under "a² + b² = c²" puts in values that the working does not state. */
export const mayPutValuesIn = (statement: Expr, formula: Expr, { context }: Desk): boolean =>
  isEquation(formula) &&
  hasSymbol(statement) &&
  symbolsOf(statement).length < symbolsOf(formula).length &&
  !implies(statement, formula, context) &&
  !implies(formula, statement, context);
