import {
  asRational,
  binary,
  childrenOf,
  contains,
  countRealRoots,
  degreeOf,
  type Exact,
  type Expr,
  fail,
  itemAt,
  leadingOf,
  negate,
  type Rational,
  relation,
  spend,
  toExpression,
  variablesOf,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { applies, defineOperation } from '../../core/operation.js';
import { holds, resolveGap } from '../../core/resolve.js';
import { unevaluated } from '../../core/takers.js';
import { propertiesOf } from '../../grammar/lists.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn, soleVariable } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { checked } from '../../values/evaluation.js';
import { allOf, sidesOf } from '../../values/terms.js';
import { truth } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { distinctSolutionsOf, rootsOf, satisfies } from './operations.js';

const MAX_DEGREE = 12;
const ROUNDS = 500;

/** A polynomial with the leading coefficient 1, whose roots are distinct and all real. */
export interface Monic {
  coefficients: Rational[];
}

function coefficientsOfEquation(equation: Expr, context: Context): Exact[] | undefined {
  const [left, right] = sidesOf(equation) ?? [];
  const plain = left && right && resolveGap(left, right, context);
  if (!plain || contains(plain, restrictsDomain)) return undefined;
  const value = checked(plain, context);
  return variablesOf(value).length === 1 ? coefficientsIn(value, soleVariable(value)) : undefined;
}

/** The polynomial behind "the roots of …", where every way of counting them gives the same sum and product. */
export function polynomialWithRoots(roots: Expr, context: Context): Monic | undefined {
  const isBare =
    applies(roots, rootsOf, distinctSolutionsOf) &&
    propertiesOf(roots).length === 0 &&
    context.facts.length === 0;
  const all = isBare
    ? coefficientsOfEquation(itemAt(childrenOf(roots), 0), context)?.map(asRational)
    : undefined;
  if (!all?.every((part) => part !== undefined)) return undefined;
  if (degreeOf(all) > MAX_DEGREE || countRealRoots(all) < degreeOf(all)) return undefined;
  return { coefficients: all.map((part) => part.div(leadingOf(all))) };
}

export function byVieta({ coefficients }: Monic, operator: '+' | '*'): Rational {
  return operator === '+'
    ? itemAt(coefficients, -2).neg()
    : itemAt(coefficients, 0).mul((-1) ** degreeOf(coefficients));
}

/** The second route: the roots are found numerically. */
export function confirmsVieta({ coefficients }: Monic, operator: '+' | '*', result: number): Check {
  const roots = approximateRoots(coefficients);
  const estimate = roots.reduce((total, root) => (operator === '+' ? total + root : total * root));
  const scale = roots.reduce(
    (total, root) =>
      operator === '+' ? total + Math.abs(root) : total * Math.max(1, Math.abs(root)),
    1,
  );
  return Math.abs(estimate - result) < 1e-8 * scale && NUMERIC_ROOTS;
}

const NUMERIC_ROOTS: Worded = {
  en: 'The roots, found numerically, give the same result.',
  pt: 'As raízes, achadas numericamente, dão o mesmo resultado.',
  es: 'Las raíces, halladas numéricamente, dan el mismo resultado.',
};

/** With only real roots, Newton's method from the right finds the largest, which is then divided out. */
function approximateRoots(monic: readonly Rational[]): number[] {
  const roots: number[] = [];
  for (let rest = monic.map((part) => part.valueOf()).reverse(); rest.length > 1;) {
    spend(ROUNDS);
    let root = 1 + Math.max(...rest.map(Math.abs));
    for (let round = 0; round < ROUNDS; round++) {
      const divided = horner(rest, root);
      root -= (divided.pop() ?? 0) / (horner(divided, root).pop() ?? 1);
    }
    roots.push(root);
    rest = horner(rest, root).slice(0, -1);
  }
  return roots;
}

/** Synthetic division by x − `point`: the quotient's coefficients, then the remainder. */
function horner(coefficients: readonly number[], point: number): number[] {
  let carried = 0;
  return coefficients.map((coefficient) => (carried = carried * point + coefficient));
}

function sumAndProduct([equation, r, s]: Expr[], context: Context): Expr[] {
  const [c, b, a, ...higher] =
    (equation && coefficientsOfEquation(equation, context)?.map(toExpression)) ?? [];
  if (!a || !b || !c || !r || !s || higher.length > 0)
    return fail('unsupported', 'only the two roots of a quadratic can be named');
  return [
    relation(binary(r, '+', s), '=', negate(binary(b, '/', a))),
    relation(binary(r, '*', s), '=', binary(c, '/', a)),
  ];
}

/** "r and s are the roots of a quadratic" fixes their sum and product. */
export const areRoots = defineOperation({
  name: 'areRoots',
  takes: [unevaluated, unevaluated, unevaluated],
  solve: (operands, context) => truth(holds(allOf(sumAndProduct(operands, context)), context)),
  check([equation, ...roots], verdict, context) {
    const isRoot = (root: Expr) =>
      holds(satisfies(root, equation), { ...context, domain: 'complex' });
    return (!verdict.holds || roots.every(isRoot)) && CHECKED.bySubstitution;
  },
  condition: { equations: sumAndProduct },
  wording: {
    en: '{1} and {2} are the roots of {0}',
    pt: '{1} e {2} são as raízes de {0}',
    es: '{1} y {2} son las raíces de {0}',
  },
});
