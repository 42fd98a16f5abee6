import {
  asInteger,
  asRational,
  binary,
  call,
  childrenOf,
  constant,
  evaluate,
  type Expr,
  isBinary,
  isCall,
  itemAt,
  list,
  literal,
  mapChildren,
  negate,
  print,
  substitute,
  symbol,
  toExpression,
  toSingleFraction,
} from '@quaestio/math';
import type { Goal } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, pureNumber } from '../../core/takers.js';
import { hasSymbol, raised, sidesOf } from '../../values/terms.js';
import { scalarOf } from '../../values/value.js';

/** Given what was squared and its square's root, says which of the two roots it is. */
export type Branching = (squared: Expr, root: Expr) => Expr;

const isOddRatio = (exponent: Expr) => {
  const value = asRational(evaluate(exponent));
  return value !== undefined && value.n % 2n === 1n && value.d % 2n === 1n;
};

/**
 * Undoes a formula from the outside in, as far as the part in which the variable occurs more than
 * once. Gives that part and what it equals, or nothing if some step has no single inverse.
 */
export function undone(
  formula: Expr,
  result: Expr,
  branch?: Branching,
): [part: Expr, equals: Expr] | undefined {
  const further = (part: Expr, equals: Expr) => undone(part, equals, branch);
  const [first, second] = childrenOf(formula);
  if (!first || (second && hasSymbol(first) && hasSymbol(second))) return [formula, result];
  if (formula.kind === 'negate') return further(first, negate(result));
  if (isCall(formula, 'ln')) return further(first, binary(constant('e'), '^', result));
  if (isCall(formula, 'exp')) return further(first, call('ln', result));
  if (branch && isCall(formula, 'sqrt')) return further(first, raised(result, 2));
  if (!second) return undefined;
  const [inner, fixed] = hasSymbol(first) ? [first, second] : [second, first];
  const isLeft = inner === first;
  if (isCall(formula, 'log') && isLeft) return further(inner, binary(fixed, '^', result));
  if (isCall(formula, 'root') && isLeft && isOddRatio(fixed))
    return further(inner, binary(result, '^', fixed));
  switch (formula.kind === 'binary' && formula.operator) {
    case '+':
      return further(inner, binary(result, '-', fixed));
    case '-':
      return further(inner, isLeft ? binary(result, '+', fixed) : binary(fixed, '-', result));
    case '*':
      return further(inner, binary(result, '/', fixed));
    case '/':
      return further(inner, isLeft ? binary(result, '*', fixed) : binary(fixed, '/', result));
    case '^':
      if (!isLeft) return further(inner, call('log', result, fixed));
      if (branch && print(fixed) === '2')
        return further(inner, branch(inner, call('sqrt', result)));
      return isOddRatio(fixed)
        ? further(inner, binary(result, '^', binary(literal(1), '/', fixed)))
        : undefined;
    default:
      return undefined;
  }
}

/** Each stretch of plain algebra simplified, with the roots between them left standing. */
export function tidied(formula: Expr): Expr {
  const roots: Expr[] = [];
  const hide = (node: Expr): Expr => {
    const [base, exponent] = childrenOf(node);
    const isRoot =
      isCall(node, 'sqrt') ||
      (isBinary(node, '^') && exponent && asInteger(evaluate(exponent)) === undefined);
    if (!isRoot || !base || !hasSymbol(base)) return mapChildren(node, hide);
    const root = exponent
      ? binary(tidied(base), '^', toExpression(evaluate(exponent)))
      : call('sqrt', tidied(base));
    return symbol(`root${roots.push(root)}`);
  };
  const simplest = toSingleFraction(evaluate(hide(formula)));
  return substitute(simplest, new Map(roots.map((root, index) => [`root${index + 1}`, root])));
}

const startingPoint = defineOperation({
  name: 'startingPoint',
  takes: [pureNumber, pureNumber],
  solve: ([from]) => scalarOf(from.value),
  check: ([from], { plain }, context) => givesBack(plain, from.plain, context),
  wording: {
    en: 'the way back along {0} ↦ {1}',
    pt: 'a volta de {0} ↦ {1}',
    es: 'la vuelta de {0} ↦ {1}',
  },
});

/** Given only f(6) = 7, f⁻¹(7) is 6, and the other way round. */
export function withStatedValueReversed(goal: Goal): Goal | undefined {
  const [stated, value] = (goal.facts.length === 1 && sidesOf(itemAt(goal.facts, 0))) || [];
  const [inverse, direct] =
    stated && isCall(stated, 'inverse') ? [stated, goal.subject] : [goal.subject, stated];
  const [inner] = isCall(inverse, 'inverse') ? childrenOf(inverse) : [];
  if (!value || inner?.kind !== 'apply' || direct?.kind !== 'apply' || inner.name !== direct.name)
    return undefined;
  const [known, asked] = stated === direct ? [direct, inner] : [inner, direct];
  const isReversed =
    print(list(asked.args)) === print(value) &&
    !hasSymbol(list([known, value])) &&
    direct.primes === 0;
  return isReversed
    ? { ...goal, subject: startingPoint(itemAt(known.args, 0), value), facts: [] }
    : undefined;
}
