// Equations of the first order whose variables separate.

import {
  add,
  asFraction,
  binary,
  constant,
  divide,
  type Exact,
  exact,
  fail,
  isEqual,
  isZero,
  literal,
  multiply,
  negative,
  productOf,
  rational,
  relation,
  signedContent,
  squareRoot,
  subtract,
  symbol,
  toExpression,
  unless,
  variablesOf,
} from '@quaestio/math';
import { defineWritten, inARow, named } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { givesBack, unevaluated } from '../../core/takers.js';
import { zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { at } from '../../values/terms.js';
import { MESSAGES } from '../../words/messages.js';
import { slopeOf } from '../calculus/slopes.js';
import { asInitialValue, initialValueSolution } from './operations.js';
import { antiderivative, type Equation, equation, meetsEquation } from './solutions.js';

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

function separated({ gap, order: highest, name }: Equation, context: Context) {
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
}

/** y' = f(x)·g(y), as ∫dy/g = ∫f dx + c. Where g vanishes, constant solutions lie outside that family. */
export const separatedSolution = defineWritten({
  name: 'separableEquation',
  takes: [equation],
  solve: ([given], context) => separated(given, context),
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

/** Every y for which a polynomial of degree one or two in it vanishes. */
function heightsOf(gap: Exact): Exact[] {
  const [c, b, a, ...higher] = coefficientsIn(asFraction(gap).top, 'y');
  if (!c || !b || higher.length > 0)
    return fail('unsupported', 'the solution could not be solved for y');
  if (!a) return [negative(divide(c, b))];
  const root = squareRoot(subtract(multiply(b, b), productOf([exact(4), a, c])));
  return [root, negative(root)].map((part) => divide(subtract(part, b), add(a, a)));
}

export const separatedFromStart = defineWritten({
  name: 'initialValueProblem',
  takes: [equation, unevaluated],
  solve([given, condition], context) {
    const start = asInitialValue(condition);
    if (start?.order !== 0) return fail('unsupported', 'one value of y is needed');
    const { slope, left, right } = separated(given, context);
    const there = (value: Exact) =>
      checked(at(at(toExpression(value), 'y', start.value), given.name, start.point), context);
    // Where the slope is smooth, only one solution passes through the point.
    [slope, slopeOf(slope, 'y', context)].forEach(there);
    const gap = subtract(left, right);
    const startsThere = (height: Exact) => isEqual(there(height), exactly(start.value, context));
    const [solution, ...others] = heightsOf(subtract(gap, there(gap))).filter(startsThere);
    return solution && others.length === 0
      ? solution
      : fail('unsupported', 'the starting value does not fix the solution');
  },
  check: ([given], solution, context) =>
    meetsEquation(solution, given, context) && CHECKED.bySubstitution,
  write: (solution) => named('y', toExpression(solution)),
  wording: initialValueSolution.operation.wording,
});
