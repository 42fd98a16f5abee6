import {
  binary,
  childrenOf,
  estimate,
  type Expr,
  fail,
  isCall,
  isWhole,
  itemAt,
  literal,
  nodesOf,
} from '@quaestio/math';
import { hasSymbol } from '../values/terms.js';

const CONTINUOUS = ['exp', 'sin', 'cos', 'atan', 'sinh', 'cosh', 'tanh', 'percent', 'degrees'];

/** The parts of a node at whose zeros it may stop being defined, or change its formula. */
function breakpointsOf(node: Expr): Expr[] | undefined {
  if (node.kind === 'binary' && node.operator === '/') return [node.right];
  if (node.kind === 'binary' && node.operator === '^') {
    const { left, right } = node;
    // Where its base is negative, a variable power has a value at scattered points only.
    if (hasSymbol(right) && !(estimate(left) > 0)) return undefined;
    return right.kind === 'number' && isWhole(right.value) && right.value.gt(0) ? [] : [left];
  }
  if (node.kind !== 'call' || CONTINUOUS.includes(node.name)) return [];
  if (isCall(node, 'sqrt', 'root', 'ln', 'abs')) return childrenOf(node);
  if (isCall(node, 'asin', 'acos'))
    return (['+', '-'] as const).map((sign) => binary(itemAt(node.args, 0), sign, literal(1)));
  return node.name === 'log'
    ? [...node.args, binary(itemAt(node.args, -1), '-', literal(1))]
    : undefined;
}

export function restrictsDomain(node: Expr): boolean {
  if (isCall(node, 'abs', 'and', 'or')) return false;
  return (breakpointsOf(node) ?? [node]).some(hasSymbol);
}

/** Away from the zeros of these, plain notation is continuous, and defined throughout or nowhere. */
export function breakpoints(plain: Expr): Expr[] {
  return nodesOf(plain)
    .filter(hasSymbol)
    .flatMap(
      (node) =>
        breakpointsOf(node) ??
        fail('unsupported', 'where this function is continuous is not covered'),
    )
    .filter(hasSymbol);
}
