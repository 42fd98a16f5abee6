import {
  atomsIn,
  binary,
  call,
  childrenOf,
  contains,
  divide,
  evaluate,
  type Exact,
  exponentOf,
  type Expr,
  fail,
  hasUnit,
  isCall,
  isConstant,
  isWhole,
  isZero,
  itemAt,
  literal,
  negate,
  nodesOf,
  order,
  toExpression,
} from '@quaestio/math';
import type { Worked } from '../core/takers.js';
import { isInRadians, isTrigonometric } from '../values/arithmetic.js';
import { raised } from '../values/terms.js';
import { refuseKind } from '../values/value.js';
import { type Style, wants, written } from './style.js';

/** The measure that a value is told in: a unit, a degree, a percent, or nothing. */
export interface Scale {
  /** One of it, as notation. */
  one: Expr;
  dress: (amount: Expr) => Expr;
  /** A bare number can only be meant in this scale. */
  isImplied: boolean;
  mark?: 'percent' | 'degrees';
}

const NO_SCALE: Scale = { one: literal(1), dress: (amount) => amount, isImplied: true };

const marked = (mark: 'percent' | 'degrees'): Scale => ({
  one: call(mark, literal(1)),
  dress: (amount) =>
    amount.kind === 'negate' ? negate(call(mark, amount.operand)) : call(mark, amount),
  isImplied: true,
  mark,
});

/** A value is told in its own kind of measure, unless the question asks for another that it has. */
export function scaleOf(result: Worked, style: Style): Scale {
  const { kind, value, plain } = result;
  if (style.unit) {
    if (kind !== 'amount') fail('notation', 'a plain number cannot be converted to a unit');
    if (hasUnit(divide(value, evaluate(style.unit))) && !isZero(value)) {
      fail('unsupported', 'these units do not convert to each other');
    }
    return { ...NO_SCALE, one: style.unit };
  }
  const isBare = !style.angle && !style.radix && !wants(style, 'percent');
  if (hasUnit(value))
    return isBare ? scaleFromQuestion(value, style.units) : refuseKind(result, 'a number');
  if (
    kind === 'angle' ||
    (style.angle && isInRadians(result) && !contains(plain, isTrigonometric))
  ) {
    if (!isBare && !style.angle) refuseKind(result, 'a number');
    const showsDegrees = hasOpenDegrees(plain);
    if (!style.angle && !showsDegrees && style.rounding) {
      fail('unsupported', 'the angle may be wanted in degrees or in radians');
    }
    return (style.angle ? style.angle === 'degrees' : showsDegrees) ? marked('degrees') : NO_SCALE;
  }
  if (style.angle) refuseKind(result, 'an angle');
  if (wants(style, 'percent')) return marked('percent');
  const isConverted = wants(style, 'decimal', 'fraction', 'mixed', 'scientific');
  if (kind === 'percentage' && style.radix) refuseKind(result, 'a whole number');
  return kind === 'percentage' && !isConverted ? marked('percent') : NO_SCALE;
}

/** Degrees that no sine or cosine takes up. */
export function hasOpenDegrees(plain: Expr): boolean {
  return (
    isCall(plain, 'degrees') || (!isTrigonometric(plain) && childrenOf(plain).some(hasOpenDegrees))
  );
}

/** Built from the question's own units, taking the smallest where it has several of a kind. */
function scaleFromQuestion(value: Exact, names: string[]): Scale {
  const units = names.map(unitNamed);
  const smallestFitting = (dimension: Exact) =>
    units
      .filter((one) => !hasUnit(divide(evaluate(one), dimension)))
      .sort((a, b) => order(evaluate(a), evaluate(b)))[0];
  const kinds = new Set(units.map((one) => atomsIn(evaluate(one))[0]?.name));
  const scale = (one: Expr): Scale => ({
    one,
    dress: (amount) => binary(amount, '*', one),
    isImplied: kinds.size === units.length && units.length > 0,
  });

  const whole = smallestFitting(value);
  if (whole) return scale(whole);
  const parts = atomsIn(value)
    .filter(({ kind }) => kind === 'unit')
    .map((atom) => {
      const base = smallestFitting(evaluate(unitNamed(atom.name))) ?? unitNamed(atom.name);
      const exponent = exponentOf(itemAt(value.numerator, 0), atom);
      if (!isWhole(exponent) || (/\p{Sc}/u.test(atom.name) && exponent.gt(1))) unusualUnit();
      return { isBelow: exponent.lt(0), expr: raised(base, exponent.abs().valueOf()) };
    });
  const [first, ...rest] = parts.sort((a, b) => Number(a.isBelow) - Number(b.isBelow));
  if (!first || first.isBelow) return unusualUnit();
  return scale(
    rest.reduce((one, { isBelow, expr }) => binary(one, isBelow ? '/' : '*', expr), first.expr),
  );
}

const unusualUnit = () => fail('unsupported', 'the unit of the result is not covered');

export const unitNamed = (name: string): Expr => ({ kind: 'unit', name });

/** 5 cm rather than a twentieth of a metre. */
export function inOwnUnits(value: Exact, units: string[]): Expr {
  if (!hasUnit(value) || !isConstant(value)) return toExpression(value);
  const { one, dress } = scaleFromQuestion(value, units);
  return dress(written(divide(value, evaluate(one)), { units, prefersDecimals: true }));
}

export const isScaleMark = (node: Expr): boolean =>
  node.kind === 'unit' || isCall(node, 'percent', 'degrees');

export const unitsIn = (...exprs: Expr[]): string[] => [
  ...new Set(exprs.flatMap(nodesOf).flatMap((node) => (node.kind === 'unit' ? node.name : []))),
];

/** The `5` of "5 km" or "5%". */
export function withoutScale(expr: Expr): Expr {
  if (expr.kind === 'call' && isScaleMark(expr)) return expr.args[0] ?? expr;
  if (expr.kind === 'negate') return { ...expr, operand: withoutScale(expr.operand) };
  const isAmount =
    expr.kind === 'binary' && expr.operator === '*' && unitsIn(expr.right).length > 0;
  return isAmount ? expr.left : expr;
}
