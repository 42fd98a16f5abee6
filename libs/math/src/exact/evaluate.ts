import { fail } from '../math-error.js';
import type { Expr, ExprOf } from '../notation/expression.js';
import { print } from '../notation/print.js';
import { itemAt } from '../notation/tree.js';
import { unitValue } from '../units/units.js';
import { spend } from '../work-budget.js';
import { PI } from './degrees.js';
import { determinant } from './determinant.js';
import { add, divide, exact, isComplex, multiply, negative, subtract, variable } from './exact.js';
import { applyFunction } from './functions.js';
import { EULER, power } from './logarithms.js';
import type { Exact } from './normal-form.js';
import { absolute, complexSquareRoot, IMAGINARY } from './powers.js';

export interface Scope {
  /** A symbol with no value here stays a real variable. */
  values?: ReadonlyMap<string, Exact>;
  /** Variables known to be positive. */
  positive?: ReadonlySet<string>;
  /** Negative numbers have square roots. */
  complex?: boolean;
}

const OPERATIONS = { '+': add, '-': subtract, '*': multiply, '/': divide, '^': power };

/** The exact value of an expression. Throws a `MathError` when it has none that we can find. */
export function evaluate(expr: Expr, scope: Scope = {}): Exact {
  spend(1);
  switch (expr.kind) {
    case 'number':
      return exact(expr.value);
    case 'symbol':
      return scope.values?.get(expr.name) ?? variable(expr.name, scope.positive?.has(expr.name));
    case 'unit':
      return unitValue(expr.name);
    case 'constant':
      if (expr.name === 'pi') return PI;
      if (expr.name === 'e') return EULER;
      return expr.name === 'i'
        ? IMAGINARY
        : fail('unsupported', `"${print(expr)}" is not a number`);
    case 'negate':
      return negative(evaluate(expr.operand, scope));
    case 'binary':
      if (expr.operator === '±') return fail('unsupported', '± stands for two values');
      return OPERATIONS[expr.operator](evaluate(expr.left, scope), evaluate(expr.right, scope));
    case 'call':
      return evaluateCall(expr, scope);
    case 'apply':
      return fail('unsupported', `the function ${expr.name} is not defined`);
    case 'list':
      return fail('notation', 'a list stands where a number should');
    default:
      return fail('unsupported', `a ${expr.kind} stands where a number should`);
  }
}

function evaluateCall({ name, args }: ExprOf<'call'>, scope: Scope): Exact {
  const first = itemAt(args, 0);
  if (name === 'det' && first.kind === 'matrix') {
    return determinant(first.rows.map((row) => row.map((entry) => evaluate(entry, scope))));
  }
  if (name === 'sqrt' && args.length === 1) {
    // Once multiplied out, (x + 1)² would no longer show that it is a square.
    const isSquare = first.kind === 'binary' && first.operator === '^' && isTwo(first.right);
    const base = isSquare ? evaluate(first.left, scope) : undefined;
    if (base && !isComplex(base)) return absolute(base);
    if (scope.complex) return complexSquareRoot(evaluate(first, scope));
  }
  return applyFunction(
    name,
    args.map((arg) => evaluate(arg, scope)),
  );
}

const isTwo = (expr: Expr) => expr.kind === 'number' && expr.value.equals(2);
