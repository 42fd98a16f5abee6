import {
  asFraction,
  binary,
  call,
  childrenOf,
  contains,
  divide,
  estimate,
  type Exact,
  exact,
  type Expr,
  fail,
  integerPower,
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
  relation,
  squareRoot,
  substitute,
  subtract,
  sumOf,
  symbol,
  symbolsOf,
  toExpression,
  toSingleFraction,
  variablesOf,
  withAnglesOpened,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { unevaluated } from '../../core/takers.js';
import { itself } from '../../grammar/rule.js';
import { withShortestTrigonometry } from '../../proof/restatement.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { exactly } from '../../values/evaluation.js';
import { at, hasSymbol, raised, sidesOf } from '../../values/terms.js';
import { gapOf } from '../conics/conic.js';
import { singleTermNear } from '../trigonometry/single-term.js';
import { requireClearAngles } from '../trigonometry/waves.js';

const [RADIUS, ANGLE] = [symbol('r'), symbol('θ')];

function gapIn(equation: Expr, letters: RegExp): Expr {
  const [left, right] = sidesOf(equation) ?? fail('notation', 'an equation is needed');
  if (!symbolsOf(equation).every((name) => letters.test(name)))
    fail('unsupported', 'the equation has other letters');
  requireClearAngles(equation);
  return binary(left, '-', right);
}

const inPolarLetters = (formula: Expr) =>
  substitute(
    formula,
    new Map([
      ['x', binary(RADIUS, '*', call('cos', ANGLE))],
      ['y', binary(RADIUS, '*', call('sin', ANGLE))],
    ]),
  );

const TURN = Array.from({ length: 48 }, (_, step) => ((step + 0.37) * Math.PI) / 24);

/** The second route: at points of the polar curve, the other equation holds too. */
function shareTheirPoints(polar: Expr, rectangular: Expr): Check {
  const [top, other] = [polar, inPolarLetters(rectangular)];
  const radii = Array.from({ length: 60 }, (_, step) => Math.sinh((step - 29.6) / 5));
  let found = 0;
  for (const θ of TURN.filter((_, step) => step % 5 === 0)) {
    const gapAt = (r: number) => estimate(top, { r, θ });
    for (const [index, end] of radii.slice(1).entries()) {
      let [low, high] = [itemAt(radii, index), end];
      if (!(gapAt(low) * gapAt(high) < 0)) continue;
      for (let round = 0; round < 55; round++) {
        const middle = (low + high) / 2;
        [low, high] = gapAt(low) * gapAt(middle) <= 0 ? [low, middle] : [middle, high];
      }
      if (Math.abs(gapAt(low)) > 1e-6) continue;
      if (!(Math.abs(estimate(other, { r: low, θ })) < 1e-6 * (1 + low ** 4))) return false;
      found++;
    }
  }
  return found > 0 && CHECKED.bySubstitution;
}

/** Dividing by r loses the origin, unless the curve comes back to it by itself. */
function requireOriginKept(atOrigin: Exact): void {
  const values = TURN.map((θ) => estimate(toExpression(atOrigin), { θ }));
  if (!values.some((value) => value * itemAt(values, 0) < 0))
    fail('unsupported', 'the origin may be a separate point of the curve');
}

export const polarEquation = defineWritten({
  name: 'polarEquation',
  takes: [unevaluated],
  solve([equation], context) {
    const gap = gapIn(equation, /^[xy]$/);
    if (contains(gap, restrictsDomain)) fail('unsupported', 'a polynomial equation is needed');
    const terms = coefficientsIn(exactly(inPolarLetters(gap), context), 'r')
      .map((part, power) => ({ part: withShortestTrigonometry(part), power }))
      .filter(({ part }) => !isZero(part));
    const [low, high, ...others] = terms;
    if (!low || !high || others.length > 0)
      return fail('unsupported', 'the equation cannot be solved for r');
    if (low.power > 0) requireOriginKept(low.part);
    const [size, power] = [negative(divide(low.part, high.part)), high.power - low.power];
    if (isConstant(size) && power === 2)
      return relation(RADIUS, '=', toExpression(squareRoot(size)));
    const shown = toSingleFraction(size);
    const shortest = (hasSymbol(shown) && singleTermNear(shown)) || shown;
    return power % 2 === 0
      ? relation(raised(RADIUS, power), '=', shortest)
      : relation(RADIUS, '=', power > 1 ? call('root', shortest, literal(power)) : shortest);
  },
  check: ([equation], result) => shareTheirPoints(gapOf(result), gapOf(equation)),
  write: itself,
  arrangement: 'family',
  wording: {
    en: '{0} in polar coordinates',
    pt: '{0} em coordenadas polares',
    es: '{0} en coordenadas polares',
  },
});

/** The polynomial in x and y that vanishes on the curve. */
function withoutRadius(gap: Exact, context: Context): Exact {
  const inLetters = (node: Expr): Expr =>
    isCall(node, 'sin', 'cos') && print(list(childrenOf(node))) === 'θ'
      ? binary(symbol(isCall(node, 'sin') ? 'y' : 'x'), '/', RADIUS)
      : mapChildren(node, inLetters);
  const opened = asFraction(withShortestTrigonometry(withAnglesOpened(gap, 'cos', true))).top;
  const { top } = asFraction(exactly(inLetters(toExpression(opened)), context));
  if (variablesOf(top).includes('θ'))
    fail('unsupported', 'the angle stands outside a sine or a cosine');
  const coefficients = coefficientsIn(top, 'r');
  const square = exactly(binary(raised(symbol('x'), 2), '+', raised(symbol('y'), 2)), context);
  const [even = exact(0), odd = exact(0)] = [0, 1].map((parity) =>
    sumOf(
      coefficients
        .slice(coefficients.findIndex((part) => !isZero(part)))
        .flatMap((part, power) =>
          power % 2 === parity ? [multiply(part, integerPower(square, BigInt(power >> 1)))] : [],
        ),
    ),
  );
  return isZero(odd) ? even : subtract(multiply(even, even), multiply(multiply(odd, odd), square));
}

export const rectangularEquation = defineWritten({
  name: 'rectangularEquation',
  takes: [unevaluated],
  solve([equation], context) {
    const value = withoutRadius(exactly(gapIn(equation, /^[rθ]$/), context), context);
    const level = exactly(at(at(toExpression(value), 'x', literal(0)), 'y', literal(0)), context);
    const sign = exact(print(toExpression(subtract(value, level))).startsWith('-') ? -1 : 1);
    return relation(
      toExpression(multiply(sign, subtract(value, level))),
      '=',
      toExpression(multiply(sign, negative(level))),
    );
  },
  check: ([equation], result) => shareTheirPoints(gapOf(equation), gapOf(result)),
  write: itself,
  arrangement: 'family',
  wording: {
    en: '{0} in rectangular coordinates',
    pt: '{0} em coordenadas cartesianas',
    es: '{0} en coordenadas cartesianas',
  },
});
