import {
  asRational,
  contains,
  countRealRoots,
  degreeOf,
  type Expr,
  fail,
  itemAt,
  leadingOf,
  literal,
  type Rational,
  spend,
  variablesOf,
} from '@quaestio/verifier/internal';
import { asCall, type Context, isEquation } from '../context.js';
import { coefficientsIn } from '../polynomials.js';
import { resolveGap } from '../resolve.js';
import { checked } from '../values.js';
import { restrictsDomain } from './domain.js';

const MAX_DEGREE = 12;
const ROUNDS = 500;

/**
 * The sum or product of the roots of a polynomial, from its coefficients. It applies only where
 * the roots are distinct and all real, so that every way of counting them gives the same result.
 */
export function byVieta(collection: Expr, operator: '+' | '*', context: Context): Expr | undefined {
  const [source, ...properties] = asCall(collection, 'select')?.args ?? [];
  const equation =
    source && properties.length === 0 ? asCall(source, 'roots', 'solutions')?.args[0] : undefined;
  if (
    !equation ||
    !isEquation(equation) ||
    equation.operands.length > 2 ||
    context.facts.length > 0
  )
    return undefined;
  const plain = resolveGap(itemAt(equation.operands, 0), itemAt(equation.operands, 1), context);
  const value = checked(plain, context);
  const [name, ...others] = variablesOf(value);
  if (!name || others.length > 0 || contains(plain, restrictsDomain)) return undefined;

  const polynomial = coefficientsIn(value, name).map(
    (part) => asRational(part) ?? fail('unsupported', 'a coefficient is not rational'),
  );
  const degree = degreeOf(polynomial);
  if (degree > MAX_DEGREE || countRealRoots(polynomial) < degree) return undefined;
  const monic = polynomial.map((part) => part.div(leadingOf(polynomial)));
  const result = operator === '+' ? itemAt(monic, -2).neg() : itemAt(monic, 0).mul((-1) ** degree);

  const roots = approximateRoots(monic);
  const estimate = roots.reduce((total, root) => (operator === '+' ? total + root : total * root));
  const scale = roots.reduce(
    (total, root) =>
      operator === '+' ? total + Math.abs(root) : total * Math.max(1, Math.abs(root)),
    1,
  );
  if (!(Math.abs(estimate - result.valueOf()) < 1e-8 * scale))
    fail('unsupported', 'numeric roots did not confirm the result');
  context.working.step(
    () => `Viète: ${context.working.show(value)} = 0 → ${context.working.show(literal(result))}`,
  );
  return literal(result);
}

/** With only real roots, Newton's method from the right finds the largest, which is then divided out. */
function approximateRoots(monic: readonly Rational[]): number[] {
  const roots: number[] = [];
  for (let rest = monic.map((part) => part.valueOf()).reverse(); rest.length > 1;) {
    spend(ROUNDS);
    let root = 1 + Math.max(...rest.map(Math.abs));
    for (let round = 0; round < ROUNDS; round++) {
      const quotient = horner(rest, root);
      root -= (quotient.pop() ?? 0) / (horner(quotient, root).pop() ?? 1);
    }
    roots.push(root);
    rest = horner(rest, root).slice(0, -1);
  }
  return roots;
}

/** Synthetic division by x − `at`: the quotient's coefficients, then the remainder. */
function horner(coefficients: readonly number[], at: number): number[] {
  let carried = 0;
  return coefficients.map((coefficient) => (carried = carried * at + coefficient));
}
