import {
  childrenOf,
  evaluate,
  exact,
  type Exact,
  type Expr,
  fail,
  isZero,
  itemAt,
  list,
  relation,
  substitute,
  symbolsOf,
  toExpression,
  withConstants,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import type { Taker } from '../../core/operation.js';
import { isStatement } from '../../grammar/notation.js';
import { breakpoints } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { checked } from '../../values/evaluation.js';
import { mentions, nameOf } from '../../values/terms.js';
import { partial } from '../calculus/partials.js';
import { namedValue } from '../features/named-value.js';
import { isArrow } from '../linear-algebra/notation.js';
import { aVector, AXES } from '../linear-algebra/vectors.js';

export interface Field {
  plain: Expr;
  letters: string[];
}

/** `f(x, y) = …`, or `z = …` in x and y. */
export const field: Taker<Field> = (term, context) => {
  requireNoGivens(context);
  const { head, value: plain } = namedValue(term);
  const used = symbolsOf(plain).sort();
  const letters = head?.kind === 'apply' ? head.args.map(nameOf) : used;
  const isClear =
    head?.kind === 'apply' ||
    (used.every((name) => /^[xyz]$/.test(name)) && !(head && mentions(plain, head)));
  return isClear &&
    letters.length > 1 &&
    used.every((name) => letters.includes(name)) &&
    !isStatement(plain)
    ? { plain, letters }
    : fail('unsupported', 'a function of several letters is needed');
};

export interface VectorField {
  parts: Expr[];
  letters: string[];
}

const lettersOf = (head: Expr | undefined, size: number) =>
  head?.kind === 'apply' ? head.args.map(nameOf) : ['x', 'y', 'z'].slice(0, size);

/** `F = P i + Q j` as `F = ⟨P, Q⟩`. */
export function withPartsListed(shown: Expr): Expr | undefined {
  const { head, value: body } = namedValue(shown);
  if (isArrow(body)) return shown;
  const { length } = lettersOf(head, symbolsOf(body).some((name) => /^[kz]$/.test(name)) ? 3 : 2);
  let rest = evaluate(withConstants(body, ['e']));
  const parts = AXES.slice(0, length).map((axis) => {
    const [others = exact(0), part = exact(0), ...higher] = coefficientsIn(rest, axis);
    rest = higher.length === 0 ? others : rest;
    return toExpression(part);
  });
  if (!isZero(rest)) return undefined;
  return head ? relation(head, '=', list(parts, '⟨⟩')) : list(parts, '⟨⟩');
}

/** `F(x, y) = (P, Q)`, with as many parts as letters. */
export const vectorField: Taker<VectorField> = (term, context) => {
  requireNoGivens(context);
  const { head, value: body } = namedValue(term);
  const parts = isArrow(body) ? childrenOf(body) : [];
  const letters = lettersOf(head, parts.length);
  const isClear =
    /^x,y(?:,z)?$/.test(letters.join()) &&
    parts.length === letters.length &&
    symbolsOf(...parts).every((name) => letters.includes(name));
  return isClear
    ? { parts, letters }
    : fail('unsupported', 'a vector field in x, y and z is needed');
};

/** `(1, 2)` or `P = (1, 2)`. */
export const coordinates: Taker<Exact[]> = (term, context) =>
  aVector(namedValue(term).value, context);

export function atPoint(plain: Expr, letters: string[], point: Expr[]): Expr {
  if (point.length !== letters.length)
    fail('unsupported', 'the point has the wrong number of coordinates');
  return substitute(plain, new Map(letters.map((name, axis) => [name, itemAt(point, axis)])));
}

/** The gradient at a point near which the function is smooth. */
export function gradientAt({ plain, letters }: Field, point: Exact[], context: Context): Exact[] {
  const there = (formula: Expr) =>
    checked(atPoint(formula, letters, point.map(toExpression)), context);
  there(plain);
  if (breakpoints(plain).some((part) => isZero(there(part))))
    fail('unsupported', 'the function may not be smooth at the point');
  return letters.map((name) => there(partial(plain, name, context)));
}
