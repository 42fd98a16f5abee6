import type { BigNumber } from 'mathjs';
import { fail } from '../math-error.js';
import type { Expr, ExprOf } from '../notation/expression.js';
import { itemAt } from '../notation/tree.js';
import { unitSizeByMathjs } from '../units/units.js';
import { spend } from '../work-budget.js';
import { complexFunction, complexOperation } from './complex.js';
import { REAL_FUNCTIONS, realPower } from './functions.js';
import { matrices, numbers } from './mathjs.js';
import { type Approximation, isReal, type Precision, realPart, toComplex } from './precision.js';

export interface NumericScope {
  precision: Precision;
  valueOf: (symbol: string) => Approximation;
  complex?: boolean;
}

/** Evaluates the tree as written, with the big numbers of mathjs and none of the exact algebra. */
export function approximate(expr: Expr, scope: NumericScope): Approximation {
  spend(1 + scope.precision.digits / 200);
  const value = approximateNode(expr, scope);
  if (isReal(value) && !value.isFinite()) fail('undefined', 'a value is not a real number');
  return value;
}

function approximateNode(expr: Expr, scope: NumericScope): Approximation {
  const { precision } = scope;
  switch (expr.kind) {
    case 'number': {
      const top = precision.of(expr.value.n);
      return expr.value.d === 1n ? top : top.div(precision.of(expr.value.d));
    }
    case 'symbol':
      return scope.valueOf(expr.name);
    case 'unit':
      return precision.of(unitSizeByMathjs(expr.name));
    case 'constant':
      if (expr.name === 'pi') return precision.pi;
      if (expr.name === 'i') return numbers.complex(0, 1);
      if (expr.name === 'e') return applyReal('exp', [precision.of(1)], precision);
      break;
    case 'negate': {
      const value = approximate(expr.operand, scope);
      return isReal(value) ? value.neg() : numbers.complex(-value.re, -value.im);
    }
    case 'binary':
      return approximateBinary(expr, scope);
    case 'call':
      return approximateCall(expr, scope);
  }
  return fail('unsupported', `a ${expr.kind} has no numeric value`);
}

function approximateBinary(
  { left, operator, right }: ExprOf<'binary'>,
  scope: NumericScope,
): Approximation {
  if (operator === '±') return fail('unsupported', '± stands for two values');
  const [a, b] = [approximate(left, scope), approximate(right, scope)];
  if (!isReal(a) || !isReal(b)) return complexOperation(toComplex(a), operator, toComplex(b));
  if (operator === '*') return a.times(b);
  if (operator === '/') return a.div(b);
  if (operator === '^') return realPower(scope.precision, a, b);
  if (a.isZero()) return operator === '+' ? b : b.neg();
  return scope.precision.withoutNoise(operator === '+' ? a.plus(b) : a.minus(b), a);
}

function approximateCall({ name, args }: ExprOf<'call'>, scope: NumericScope): Approximation {
  const first = itemAt(args, 0);
  if (name === 'det' && first.kind === 'matrix') {
    spend(first.rows.length ** 3 * 4);
    const rows = first.rows.map((row) => row.map((entry) => realPart(approximate(entry, scope))));
    return scope.precision.of(String(matrices().det(rows)));
  }
  const values = args.map((arg) => approximate(arg, scope));
  const value = itemAt(values, 0);
  const isImaginaryRoot = scope.complex && name === 'sqrt' && isReal(value) && value.lt(0);
  if (!isReal(value) || isImaginaryRoot) return complexFunction(name, toComplex(value));
  return applyReal(name, values.map(realPart), scope.precision);
}

function applyReal(name: string, args: BigNumber[], precision: Precision): BigNumber {
  const implementation = Object.hasOwn(REAL_FUNCTIONS, name) ? REAL_FUNCTIONS[name] : undefined;
  if (!implementation || args.length < implementation.length - 1) {
    return fail('unsupported', `"${name}" has no numeric value`);
  }
  return implementation(precision, ...args);
}
