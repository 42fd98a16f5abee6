import {
  approximateReal,
  binary,
  call,
  childrenOf,
  divide,
  type Exact,
  exact,
  exponential,
  type Expr,
  fail,
  isBinary,
  isCall,
  isConstant,
  isZero,
  itemAt,
  list,
  literal,
  mapChildren,
  multiply,
  negative,
  print,
  rational,
  relation,
  signedContent,
  substitute,
  subtract,
  sumOf,
  symbol,
  symbolsOf,
  toExpression,
  variable,
  variablesOf,
} from '@quaestio/math';
import { defineWritten, inARow, named, signedSum } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { varying } from '../../core/functions.js';
import type { Taker } from '../../core/operation.js';
import { givesBack, unevaluated, valueOfKind, wholeNumber } from '../../core/takers.js';
import { zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { at, conjuncts, hasSymbol, nameOf, sidesOf } from '../../values/terms.js';
import { MESSAGES } from '../../words/messages.js';
import { indefiniteIntegral } from '../calculus/integrals.js';
import { isSlopeOf, slopeOf } from '../calculus/slopes.js';
import { reduced } from '../linear-algebra/matrices.js';
import {
  asLinear,
  derivativeName,
  homogeneousBasis,
  type Linear,
  particularSolution,
  weightsFrom,
} from './linear.js';

interface Equation {
  gap: Expr;
  order: number;
  /** The independent variable. */
  name: string;
}

const equation: Taker<Equation> = (term) => {
  const [left, right] = sidesOf(term) ?? fail('notation', 'an equation is needed');
  const letters = symbolsOf(term);
  const [name = 'x', ...others] = letters.filter((letter) => !/^y'*$/.test(letter));
  if (others.length > 0 || !/^[xt]$/.test(name))
    fail('unsupported', 'the equation has other letters');
  return {
    gap: binary(left, '-', right),
    name,
    order: Math.max(...letters.map((letter) => letter.split("'").length - 1)),
  };
};

/** Every solution is `particular` plus multiples of the `basis`. */
interface Solutions {
  particular: Exact;
  basis: Exact[];
}

const antiderivative = (value: Exact, name: string, context: Context) =>
  isConstant(value)
    ? multiply(value, variable(name))
    : exactly(
        valueOfKind('antiderivative')(
          indefiniteIntegral(varying(toExpression(value), symbol(name))),
          context,
        ).plain,
        context,
      );

/** By an integrating factor. A bar that the logarithm brings only changes the sign of the constant. */
function ofFirstOrder(
  { coefficients: [rate, leading], forcing }: Linear,
  name: string,
  context: Context,
): Solutions | undefined {
  if (!rate || !leading) return undefined;
  const withoutBars = (node: Expr): Expr =>
    isCall(node, 'abs') ? itemAt(childrenOf(node), 0) : mapChildren(node, withoutBars);
  const factor = exponential(
    exactly(
      withoutBars(toExpression(antiderivative(divide(rate, leading), name, context))),
      context,
    ),
  );
  const gathered = antiderivative(divide(multiply(factor, forcing), leading), name, context);
  return { particular: divide(gathered, factor), basis: [divide(exact(1), factor)] };
}

function solutionsOf({ gap, order: highest, name }: Equation, context: Context): Solutions {
  const linear =
    asLinear(exactly(gap, context), highest) ??
    fail('unsupported', 'the differential equation is not linear');
  if (isZero(itemAt(linear.coefficients, -1)))
    fail('unsupported', 'the highest derivative cancels');
  const basis = highest > 1 ? homogeneousBasis(linear, name, context) : undefined;
  const found = basis
    ? { basis, particular: particularSolution(linear, name, context) }
    : highest === 1 && ofFirstOrder(linear, name, context);
  return found || fail('unsupported', 'this differential equation is not covered');
}

function derivativesOf(
  value: Exact,
  { order: highest, name }: Equation,
  context: Context,
): Exact[] {
  const all = [value];
  while (all.length <= highest) all.push(slopeOf(itemAt(all, -1), name, context));
  return all;
}

/** The second route: put in, with derivatives that the numerical slope confirms, it meets the equation. */
function meetsEquation(value: Exact, given: Equation, context: Context): boolean {
  const all = derivativesOf(value, given, context).map(toExpression);
  const areSlopes = all
    .slice(1)
    .every(
      (slope, index) =>
        print(slope) === '0' || isSlopeOf(slope, itemAt(all, index), given.name, context),
    );
  const gap = substitute(given.gap, new Map(all.map((slope, own) => [derivativeName(own), slope])));
  return areSlopes && agree(binary(gap, '+', literal(1)), literal(1), context);
}

/** As many solutions as the order, with a Wronskian that is not zero, span all the others. */
function spansAll({ particular, basis }: Solutions, given: Equation, context: Context): Check {
  const rows = basis.map((one) =>
    derivativesOf(one, given, context).slice(0, -1).map(toExpression),
  );
  const mixed = sumOf([
    particular,
    ...basis.map((one, index) => multiply(one, exact(rational(2 * index + 3, 7)))),
  ]);
  const wronskian = () =>
    approximateReal(
      at(call('det', { kind: 'matrix', rows }), given.name, literal(rational(7, 10))),
    );
  return (
    basis.length === given.order &&
    wronskian().abs().gt('1e-20') &&
    meetsEquation(mixed, given, context) &&
    CHECKED.bySubstitution
  );
}

const onPositiveSide = ({ name }: Equation, isPositive: bigint, context: Context): Context =>
  isPositive ? { ...context, positive: new Set([name]) } : context;

export const generalSolutionOf = defineWritten({
  name: 'differentialEquation',
  takes: [equation, wholeNumber],
  solve: ([given, isPositive], context) =>
    solutionsOf(given, onPositiveSide(given, isPositive, context)),
  check: ([given, isPositive], result, context) =>
    spansAll(result, given, onPositiveSide(given, isPositive, context)),
  write({ particular, basis }) {
    const free = basis.map((one, index) =>
      toExpression(multiply(variable(basis.length > 1 ? `c_${index + 1}` : 'c'), one)),
    );
    return named(
      'y',
      signedSum([...(isZero(particular) ? [] : [toExpression(particular)]), ...free]),
    );
  },
  arrangement: 'family',
  wording: {
    en: 'the general solution of {0}',
    pt: 'a solução geral de {0}',
    es: 'la solución general de {0}',
  },
});

/** `y'(0) = 1`, which notation reads as a product. */
export function asInitialValue(
  fact: Expr,
): { order: number; point: Expr; value: Expr } | undefined {
  const [left, value] = sidesOf(fact) ?? [];
  const [letter, point] = left && isBinary(left, '*') ? childrenOf(left) : [];
  const isStated =
    letter &&
    /^y'*$/.test(nameOf(letter)) &&
    point?.enclosed &&
    value &&
    !hasSymbol(list([point, value]));
  return isStated ? { order: nameOf(letter).length - 1, point, value } : undefined;
}

export const initialValueSolution = defineWritten({
  name: 'initialValueProblem',
  takes: [equation, unevaluated],
  solve([given, conditions], context) {
    const all = solutionsOf(given, context);
    const stated = conjuncts(conditions).flatMap((fact) => asInitialValue(fact) ?? []);
    const isComplete =
      stated.length === given.order &&
      stated.every(
        ({ order: own, point }, index) =>
          own === index && print(point) === print(itemAt(stated, 0).point),
      );
    if (!isComplete)
      fail('unsupported', 'one value of each lower derivative is needed, at one point');
    const valueThere = (one: Exact, { order: own, point }: (typeof stated)[number]) =>
      checked(
        at(toExpression(itemAt(derivativesOf(one, given, context), own)), given.name, point),
        context,
      );
    const rows = stated.map((one) => [
      ...all.basis.map((part) => valueThere(part, one)),
      subtract(exactly(one.value, context), valueThere(all.particular, one)),
    ]);
    const solution = sumOf([
      all.particular,
      ...weightsFrom(rows).map((weight, index) => multiply(weight, itemAt(all.basis, index))),
    ]);
    const startsRight = stated.every((one) =>
      agree(toExpression(valueThere(solution, one)), one.value, context),
    );
    return { solution, isDetermined: startsRight && reduced(rows).pivots.length === given.order };
  },
  check: ([given], { solution, isDetermined }, context) =>
    isDetermined && meetsEquation(solution, given, context) && CHECKED.bySubstitution,
  write: ({ solution }) => named('y', toExpression(solution)),
  wording: {
    en: 'the solution of {0} with {1}',
    pt: 'a solução de {0} com {1}',
    es: 'la solución de {0} con {1}',
  },
});

/** y' = f(x)·g(y), as ∫dy/g = ∫f dx + c. Where g vanishes, constant solutions lie outside that family. */
export const separatedSolution = defineWritten({
  name: 'separableEquation',
  takes: [equation],
  solve([{ gap, order: highest, name }], context) {
    const [rest, leading, ...higher] = coefficientsIn(exactly(gap, context), "y'");
    if (highest > 1 || !rest || !leading || higher.length > 0)
      return fail('unsupported', 'this differential equation is not covered');
    const slope = negative(divide(rest, leading));
    const ofX = exactly(at(toExpression(slope), 'y', literal(rational(7, 3))), context);
    const parts = divide(slope, ofX);
    if (variablesOf(parts).includes(name)) fail('unsupported', 'the variables do not separate');
    const scale = exact(signedContent(parts.numerator));
    const [ofY, scaledX] = [divide(parts, scale), multiply(ofX, scale)];
    const constants = zerosOf([toExpression(ofY)], 'y', context);
    return {
      slope,
      constants,
      left: antiderivative(divide(exact(1), ofY), 'y', context),
      right: antiderivative(scaledX, name, context),
    };
  },
  check: ([{ name }], { slope, left, right }, context) =>
    givesBack(
      toExpression(divide(slopeOf(right, name, context), slopeOf(left, 'y', context))),
      toExpression(slope),
      context,
    ),
  write: ({ left, right, constants }, context) =>
    inARow(
      [
        relation(toExpression(left), '=', binary(toExpression(right), '+', symbol('c'))),
        ...constants.map((value) => named('y', toExpression(value))),
      ],
      MESSAGES.noSolution,
      context,
    ),
  arrangement: 'family',
  wording: {
    en: 'the general solution of {0}',
    pt: 'a solução geral de {0}',
    es: 'la solución general de {0}',
  },
});
