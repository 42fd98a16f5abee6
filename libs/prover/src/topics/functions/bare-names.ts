// "P + 2Q", "g ∘ f" and "(f + g)(2)" name functions with no argument of their own.

import {
  childrenOf,
  contains,
  type Expr,
  fail,
  isCall,
  mapChildren,
  print,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import type { Goal } from '../../core/clause.js';
import { hasSymbol, sidesOf } from '../../values/terms.js';

const POLYNOMIAL_NAME = /^[A-DP-T]$/;

/** Some books write fg for a product and others for a composition, and f² may be either. */
function isUnclear(node: Expr, isApplied: boolean): boolean {
  if (node.kind !== 'binary')
    return node.kind === 'call' && !isCall(node, 'compose') && hasSymbol(node);
  const isOfPolynomials = symbolsOf(node).every((name) => POLYNOMIAL_NAME.test(name));
  if (node.operator === '^')
    return hasSymbol(node) && !(isOfPolynomials && /^\d$/.test(print(node.right)));
  return (
    node.operator === '*' && childrenOf(node).every(hasSymbol) && !isOfPolynomials && !isApplied
  );
}

function applied(node: Expr, argument: Expr): Expr {
  if (node.kind === 'symbol')
    return { kind: 'apply', name: node.name, args: [argument], primes: 0 };
  const [outer, inner] = isCall(node, 'compose') ? childrenOf(node) : [];
  return outer && inner
    ? applied(outer, applied(inner, argument))
    : mapChildren(node, (child) => applied(child, argument));
}

export function readPointwise(node: Expr): Expr | undefined {
  const [group, argument, ...others] = isCall(node, 'pointwise') ? childrenOf(node) : [];
  if (!group || !argument) return undefined;
  // (P + Q)(x − 1) may be a product.
  const mayBeFactor = hasSymbol(argument) && argument.kind !== 'symbol';
  return others.length > 0 || mayBeFactor || contains(group, (part) => isUnclear(part, true))
    ? fail('unsupported', 'what is done with the functions is unclear')
    : applied(group, argument);
}

export function withNamesApplied(goal: Goal): Goal | undefined {
  const { task, subject, facts } = goal;
  if (task !== 'value' || !facts.every((fact) => sidesOf(fact)?.[0].kind === 'apply'))
    return undefined;
  const names = facts.map((fact) => /^(\p{L})\(x\) = /u.exec(print(fact))?.[1]);
  if (names.includes(undefined)) return undefined;
  const letters = symbolsOf(subject);
  const isOfNames = letters.length > 0 && letters.every((name) => names.includes(name));
  const isOther = (node: Expr) => /operation|apply|list/.test(node.kind) || isUnclear(node, false);
  return isOfNames && subject.kind !== 'symbol' && !contains(subject, isOther)
    ? { ...goal, subject: applied(subject, symbol('x')) }
    : undefined;
}
