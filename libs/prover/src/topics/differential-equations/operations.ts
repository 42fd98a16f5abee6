import {
  binary,
  childrenOf,
  constant,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  isBinary,
  isZero,
  itemAt,
  list,
  literal,
  multiply,
  negative,
  print,
  rational,
  relation,
  signedContent,
  subtract,
  sumOf,
  symbol,
  toExpression,
  unless,
  variable,
  variablesOf,
} from '@quaestio/math';
import { defineWritten, inARow, named, signedSum } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { givesBack, unevaluated, wholeNumber } from '../../core/takers.js';
import { zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { at, conjuncts, hasSymbol, nameOf, sidesOf } from '../../values/terms.js';
import { MESSAGES } from '../../words/messages.js';
import { slopeOf } from '../calculus/slopes.js';
import { reduced } from '../linear-algebra/matrices.js';
import { weightsFrom } from './linear.js';
import {
  antiderivative,
  derivativesOf,
  equation,
  type Equation,
  meetsEquation,
  solutionsOf,
  spansAll,
} from './solutions.js';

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

export const someSolution = defineWritten({
  name: 'particularSolution',
  takes: [equation],
  solve: ([given], context) => solutionsOf(given, context).particular,
  check: ([given], found, context) =>
    !isZero(found) && meetsEquation(found, given, context) && CHECKED.bySubstitution,
  write: (found) => named('y', toExpression(found)),
  arrangement: 'family',
  wording: {
    en: 'a particular solution of {0}',
    pt: 'uma solução particular de {0}',
    es: 'una solución particular de {0}',
  },
});

export const fundamentalSet = defineWritten({
  name: 'fundamentalSet',
  takes: [equation],
  solve: ([given], context) => solutionsOf(given, context),
  check: ([given], result, context) =>
    isZero(result.particular) && spansAll(result, given, context),
  write: ({ basis }) => list(basis.map(toExpression), '{}'),
  arrangement: 'family',
  wording: {
    en: 'a fundamental set of solutions of {0}',
    pt: 'um conjunto fundamental de soluções de {0}',
    es: 'un conjunto fundamental de soluciones de {0}',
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

/** The value with a plain number for one letter, at which it does not vanish. */
function sliceOf(value: Exact, letter: string, context: Context): Exact {
  for (const sample of [literal(0), literal(1), constant('e'), literal(rational(3, 7))]) {
    const slice = unless(['undefined', 'unsupported'], () =>
      exactly(at(toExpression(value), letter, sample), context),
    );
    if (slice && !isZero(slice)) return slice;
  }
  return fail('unsupported', 'the variables do not separate');
}

/** y' = f(x)·g(y), as ∫dy/g = ∫f dx + c. Where g vanishes, constant solutions lie outside that family. */
export const separatedSolution = defineWritten({
  name: 'separableEquation',
  takes: [equation],
  solve([{ gap, order: highest, name }], context) {
    const [rest, leading, ...higher] = coefficientsIn(exactly(gap, context), "y'");
    if (highest > 1 || !rest || !leading || higher.length > 0)
      return fail('unsupported', 'this differential equation is not covered');
    const slope = negative(divide(rest, leading));
    const ofX = sliceOf(slope, 'y', context);
    const parts = divide(slope, ofX);
    if (variablesOf(parts).includes(name)) fail('unsupported', 'the variables do not separate');
    const scale = exact(signedContent(parts.numerator));
    const [ofY, scaledX] = [divide(parts, scale), multiply(ofX, scale)];
    // Dividing may have lost a constant solution, and cancelling may have gained one.
    const candidates = [ofY, sliceOf(rest, name, context)].map(toExpression);
    const constants = zerosOf(candidates, 'y', context).filter((value) =>
      unless(['undefined'], () =>
        isZero(exactly(at(at(gap, "y'", literal(0)), 'y', toExpression(value)), context)),
      ),
    );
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
