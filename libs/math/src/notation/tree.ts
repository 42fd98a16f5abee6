import { fail } from '../math-error.js';
import { spend } from '../work-budget.js';
import { type Comparator, constant, type Expr, type ExprOf } from './expression.js';

export function childrenOf(expr: Expr): Expr[] {
  switch (expr.kind) {
    case 'negate':
      return [expr.operand];
    case 'binary':
      return [expr.left, expr.right];
    case 'call':
    case 'operation':
    case 'apply':
      return expr.args;
    case 'relation':
      return expr.operands;
    case 'list':
      return expr.items;
    case 'matrix':
      return expr.rows.flat();
    default:
      return [];
  }
}

export function mapChildren(expr: Expr, change: (child: Expr) => Expr): Expr {
  spend(0.2);
  const changeAll = (children: Expr[]) => children.map((child) => change(child));
  switch (expr.kind) {
    case 'negate':
      return { ...expr, operand: change(expr.operand) };
    case 'binary':
      return { ...expr, left: change(expr.left), right: change(expr.right) };
    case 'call':
    case 'operation':
    case 'apply':
      return { ...expr, args: changeAll(expr.args) };
    case 'relation':
      return { ...expr, operands: changeAll(expr.operands) };
    case 'list':
      return { ...expr, items: changeAll(expr.items) };
    case 'matrix':
      return { ...expr, rows: expr.rows.map(changeAll) };
    default:
      return expr;
  }
}

/** The expression and everything inside it, parents first. */
export function nodesOf(expr: Expr): Expr[] {
  const nodes = [expr];
  for (const node of nodes) {
    spend(0.1);
    for (const child of childrenOf(node)) nodes.push(child);
  }
  return nodes;
}

export function contains(expr: Expr, test: (node: Expr) => boolean): boolean {
  spend(0.1);
  return test(expr) || childrenOf(expr).some((child) => contains(child, test));
}

/** Every symbol's name, once. */
export function symbolsOf(...exprs: Expr[]): string[] {
  const names = new Set<string>();
  for (const expr of exprs) {
    for (const node of nodesOf(expr)) if (node.kind === 'symbol') names.add(node.name);
  }
  return [...names];
}

export function substitute(expr: Expr, values: ReadonlyMap<string, Expr>): Expr {
  if (expr.kind === 'symbol') return values.get(expr.name) ?? expr;
  return mapChildren(expr, (child) => substitute(child, values));
}

/** `e` and `i` parse as symbols, since only the text around them says that they are constants. */
export function withConstants(expr: Expr, names: readonly ('e' | 'i')[] = ['e', 'i']): Expr {
  return substitute(expr, new Map(names.map((name) => [name, constant(name)])));
}

/** The item at `index`, for places where the grammar guarantees that there is one. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  return items.at(index) ?? fail('unsupported', 'an operand is missing');
}

export interface Comparison {
  left: Expr;
  comparator: Comparator;
  right: Expr;
}

/** `1 < x ≤ 3` as `1 < x` and `x ≤ 3`. */
export function comparisonsOf({ comparators, operands }: ExprOf<'relation'>): Comparison[] {
  return comparators.map((comparator, index) => ({
    left: itemAt(operands, index),
    comparator,
    right: itemAt(operands, index + 1),
  }));
}
