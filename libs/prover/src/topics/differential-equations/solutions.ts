import {
  asTerm,
  binary,
  call,
  childrenOf,
  contains,
  divide,
  estimate,
  exact,
  type Exact,
  exponential,
  type Expr,
  fail,
  fromPolynomial,
  isCall,
  isConstant,
  isUnity,
  isZero,
  itemAt,
  literal,
  mapChildren,
  multiply,
  productOf,
  rational,
  signedContent,
  sumOf,
  symbol,
  symbolsOf,
  toExpression,
  variable,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { varying } from '../../core/functions.js';
import type { Taker } from '../../core/operation.js';
import { valueOfKind } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { exactly } from '../../values/evaluation.js';
import { conjuncts, nameOf, sidesOf } from '../../values/terms.js';
import { indefiniteIntegral } from '../calculus/integrals.js';
import { slopeOf } from '../calculus/slopes.js';
import {
  applied,
  asLinear,
  derivativeName,
  homogeneousBasis,
  type Linear,
  particularSolution,
} from './linear.js';

export interface Equation {
  gap: Expr;
  order: number;
  /** The independent variable. */
  name: string;
  /** A solution without the forcing, which the question gives. */
  known?: Expr;
}

const isSolutionName = (letter: string) => /^y'*$/.test(letter);

/** `y_1 = …`, as its right side. */
export function asKnownSolution(fact: Expr): Expr | undefined {
  const [name, value] = sidesOf(fact) ?? [];
  return name && nameOf(name) === 'y_1' ? value : undefined;
}

export const equation: Taker<Equation> = (stated) => {
  const [term = stated, hint, ...more] = conjuncts(stated);
  const known = hint && asKnownSolution(hint);
  if (more.length > 0 || (hint && !known)) fail('unsupported', 'one equation is needed');
  const [left, right] = sidesOf(term) ?? fail('notation', 'an equation is needed');
  const letters = symbolsOf(term, known ?? term);
  const [name = 'x', ...others] = letters.filter((letter) => !isSolutionName(letter));
  if (others.length > 0 || !/^[xt]$/.test(name))
    fail('unsupported', 'the equation has other letters');
  return {
    gap: binary(left, '-', right),
    name,
    known,
    order: Math.max(...letters.map((letter) => letter.split("'").length - 1)),
  };
};

/** Every solution is `particular` plus multiples of the `basis`. */
interface Solutions {
  particular: Exact;
  basis: Exact[];
}

export const antiderivative = (value: Exact, name: string, context: Context) =>
  isConstant(value)
    ? multiply(value, variable(name))
    : exactly(
        valueOfKind('antiderivative')(
          indefiniteIntegral(varying(toExpression(value), symbol(name))),
          context,
        ).plain,
        context,
      );

/** e^∫rate. A bar that the logarithm brings only changes the sign of a constant. */
function integratingFactor(rate: Exact, name: string, context: Context): Exact {
  const withoutBars = (node: Expr): Expr =>
    isCall(node, 'abs') ? itemAt(childrenOf(node), 0) : mapChildren(node, withoutBars);
  return exponential(
    exactly(withoutBars(toExpression(antiderivative(rate, name, context))), context),
  );
}

function ofFirstOrder(
  { coefficients: [rate, leading], forcing }: Linear,
  name: string,
  context: Context,
): Solutions | undefined {
  if (!rate || !leading) return undefined;
  const factor = integratingFactor(divide(rate, leading), name, context);
  const gathered = antiderivative(divide(multiply(factor, forcing), leading), name, context);
  return { particular: divide(gathered, factor), basis: [divide(exact(1), factor)] };
}

/** With y = u·known, the slope of u meets an equation of the first order. */
function byReducingOrder(linear: Linear, known: Exact, name: string, context: Context): Solutions {
  const [, middle, leading, ...higher] = linear.coefficients;
  if (!middle || !leading || higher.length > 0 || !isZero(applied(linear, known, name, context)))
    return fail('unsupported', 'the given function does not solve an equation of the second order');
  const factor = productOf([
    known,
    known,
    integratingFactor(divide(middle, leading), name, context),
  ]);
  const gathered = antiderivative(
    divide(productOf([factor, linear.forcing]), multiply(leading, known)),
    name,
    context,
  );
  const solutionFrom = (top: Exact) =>
    multiply(known, antiderivative(divide(top, factor), name, context));
  const second = solutionFrom(exact(1));
  const basis = [known, divide(second, exact(signedContent(second.numerator)))];
  // What the constants take up is left out.
  const keys = basis.flatMap((one) => (asTerm(one) ? one.numerator.map(({ key }) => key) : []));
  const whole = solutionFrom(gathered);
  const own = fromPolynomial(whole.numerator.filter(({ key }) => !keys.includes(key)));
  return { basis, particular: isUnity(whole.denominator) ? own : whole };
}

export function solutionsOf(
  { gap, order: highest, name, known }: Equation,
  context: Context,
): Solutions {
  const linear =
    asLinear(exactly(gap, context), highest) ??
    fail('unsupported', 'the differential equation is not linear');
  const restrictsSolution = (node: Expr) =>
    restrictsDomain(node) &&
    symbolsOf(node.kind === 'binary' && node.operator === '/' ? node.right : node).some(
      isSolutionName,
    );
  if (contains(gap, restrictsSolution))
    fail('unsupported', 'the equation is linear only once it is cancelled');
  if (isZero(itemAt(linear.coefficients, -1)))
    fail('unsupported', 'the highest derivative cancels');
  if (known) return byReducingOrder(linear, exactly(known, context), name, context);
  const basis = highest > 1 ? homogeneousBasis(linear, name, context) : undefined;
  const found = basis
    ? { basis, particular: particularSolution(linear, name, context) }
    : highest === 1 && ofFirstOrder(linear, name, context);
  return found || fail('unsupported', 'this differential equation is not covered');
}

export function derivativesOf(
  value: Exact,
  { order: highest, name }: Equation,
  context: Context,
): Exact[] {
  const all = [value];
  while (all.length <= highest) all.push(slopeOf(itemAt(all, -1), name, context));
  return all;
}

/** The second route: put in, with derivatives that the numerical slope confirms, it meets the equation. */
export function meetsEquation(value: Exact, given: Equation, context: Context): boolean {
  const all = derivativesOf(value, given, context).map(toExpression);
  const isNear = (a: number, b: number, size: number) => Math.abs(a - b) <= 1e-6 * (1 + size);
  return [0.43, 1.17].every((point) => {
    const near = (shift: number) =>
      all.map((one) => estimate(one, { [given.name]: point + shift }));
    const [before, here, after] = [near(-1e-5), near(0), near(1e-5)];
    const size = Math.max(...here.map(Math.abs));
    const areSlopes = here
      .slice(1)
      .every((slope, own) =>
        isNear((itemAt(after, own) - itemAt(before, own)) / 2e-5, slope, size),
      );
    const values = Object.fromEntries(here.map((slope, own) => [derivativeName(own), slope]));
    return areSlopes && isNear(estimate(given.gap, { ...values, [given.name]: point }), 0, size);
  });
}

/** As many solutions as the order, with a Wronskian that is not zero, span all the others. */
export function spansAll(
  { particular, basis }: Solutions,
  given: Equation,
  context: Context,
): Check {
  const rows = basis.map((one) =>
    derivativesOf(one, given, context).slice(0, -1).map(toExpression),
  );
  const mixed = sumOf([
    particular,
    ...basis.map((one, index) => multiply(one, exact(rational(2 * index + 3, 7)))),
  ]);
  const atSample = (entry: Expr) =>
    literal(rational(Math.round(estimate(entry, { [given.name]: 0.7 }) * 1e9), 1e9));
  const wronskian = () =>
    estimate(
      toExpression(
        exactly(
          call('det', { kind: 'matrix', rows: rows.map((row) => row.map(atSample)) }),
          context,
        ),
      ),
    );
  return (
    basis.length === given.order &&
    Math.abs(wronskian()) > 1e-6 &&
    meetsEquation(mixed, given, context) &&
    CHECKED.bySubstitution
  );
}
