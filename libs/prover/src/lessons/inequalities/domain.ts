import {
  childrenOf,
  type Expr,
  isCall,
  isWhole,
  itemAt,
  literal,
  nodesOf,
  relation,
} from '@quaestio/math';
import { hasSymbol } from '../../values/terms.js';
import { lookOf } from '../board.js';
import { numberOf, powerOf, rootOf } from '../shapes.js';

const ZERO = literal(0);

function conditionOf(node: Expr): Expr | undefined {
  if (node.kind === 'binary' && node.operator === '/') {
    const root = rootOf(node.right);
    return relation(root?.radicand ?? node.right, root && root.index % 2n === 0n ? '>' : '≠', ZERO);
  }
  if (isCall(node, 'ln', 'log')) return relation(itemAt(childrenOf(node), 0), '>', ZERO);
  const root = rootOf(node);
  if (root) return root.index % 2n === 0n ? relation(root.radicand, '≥', ZERO) : undefined;
  const { base, exponent } = powerOf(node);
  const power = numberOf(exponent);
  if (power && !isWhole(power) && power.d % 2n === 0n)
    return relation(base, power.lt(0) ? '>' : '≥', ZERO);
  return power?.lt(0) ? relation(base, '≠', ZERO) : undefined;
}

/** What its denominators, even roots and logarithms ask of a formula's variable. */
export function conditionsOfDomain(formula: Expr): Expr[] {
  const conditions = nodesOf(formula)
    .flatMap((node) => conditionOf(node) ?? [])
    .filter(hasSymbol);
  // A root in a denominator gives the stricter condition first.
  const bySide = new Map(
    conditions.toReversed().map((one) => [lookOf(itemAt(childrenOf(one), 0)), one]),
  );
  return [...bySide.values()].reverse();
}
