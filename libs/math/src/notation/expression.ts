import { isNegative, type Rational, rational } from '../exact/rational.js';

export type Operator = '+' | '-' | '*' | '/' | '^' | '±';
export type Comparator = '=' | '≠' | '<' | '≤' | '>' | '≥' | '≈' | '∈';
export type ConstantName = 'pi' | 'e' | 'i' | 'infinity' | 'ellipsis';

/** How a number was written, where its value does not say. */
export interface Spelling {
  style: 'decimal' | 'repeating' | 'scientific' | 'thousands' | 'based';
  /** Digits after the decimal mark. */
  places?: number;
  radix?: number;
}

type Node =
  | { kind: 'number'; value: Rational; spelling?: Spelling }
  | { kind: 'symbol'; name: string }
  | { kind: 'constant'; name: ConstantName }
  | { kind: 'unit'; name: string }
  | { kind: 'negate'; operand: Expr }
  /** `isColon` marks the division `6 : 9`, which may be a ratio, `isSpoken` "two thirds", and `isCross` `u × v`. */
  | {
      kind: 'binary';
      operator: Operator;
      left: Expr;
      right: Expr;
      isColon?: true;
      isSpoken?: true;
      isCross?: true;
    }
  /** A named operation, such as `sqrt`, `factorial`, `gcd` or `integral`. */
  | { kind: 'call'; name: string; args: Expr[] }
  /** What notation has no sign for, such as "the divisors of". Whoever builds it resolves it. */
  | { kind: 'operation'; operation: { name: string }; args: Expr[] }
  /** A function that the text itself defines: `f(x)`, or `f''(x)` with two primes. */
  | { kind: 'apply'; name: string; args: Expr[]; primes: number }
  /** A chain such as `1 < x ≤ 3`: one comparator fewer than operands. */
  | { kind: 'relation'; comparators: Comparator[]; operands: Expr[] }
  /** A tuple, interval or set by its brackets, such as `(]` or `{}`; `''` for a bare list. */
  | { kind: 'list'; brackets: string; items: Expr[] }
  | { kind: 'matrix'; rows: Expr[][] };

/** The one tree that plain, Unicode and LaTeX notation parse to. Numbers are never negative. */
export type Expr = Node & {
  /** It stood in brackets of its own, so no neighbour can claim a part of it. */
  enclosed?: boolean;
};

export type ExprOf<Kind extends Expr['kind']> = Extract<Expr, { kind: Kind }>;

export function literal(value: Rational | bigint | number): Expr {
  const exact = typeof value === 'object' ? value : rational(value);
  return isNegative(exact)
    ? negate({ kind: 'number', value: exact.abs() })
    : { kind: 'number', value: exact };
}

export const symbol = (name: string): Expr => ({ kind: 'symbol', name });
export const constant = (name: ConstantName): Expr => ({ kind: 'constant', name });
export const negate = (operand: Expr): Expr => ({ kind: 'negate', operand });
export const call = (name: string, ...args: Expr[]): Expr => ({ kind: 'call', name, args });
export const list = (items: Expr[], brackets = ''): Expr => ({ kind: 'list', brackets, items });
export const enclose = (expr: Expr): Expr => ({ ...expr, enclosed: true });

export function binary(left: Expr, operator: Operator, right: Expr): Expr {
  return { kind: 'binary', operator, left, right };
}

export function relation(left: Expr, comparator: Comparator, right: Expr): Expr {
  return { kind: 'relation', comparators: [comparator], operands: [left, right] };
}

/** A plain boolean, since a failed test must not narrow away every other call. */
export function isCall(expr: Expr, ...names: string[]): boolean {
  return expr.kind === 'call' && names.includes(expr.name);
}

export function isBinary(expr: Expr, ...operators: Operator[]): boolean {
  return expr.kind === 'binary' && operators.includes(expr.operator);
}
