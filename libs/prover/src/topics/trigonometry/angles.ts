import {
  absolute,
  asInteger,
  call,
  divide,
  estimate,
  type Exact,
  exact,
  type Expr,
  fail,
  floor,
  isEqual,
  isZero,
  itemAt,
  multiply,
  PI,
  subtract,
  symbol,
  toExpression,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { hasSymbol, sidesOf } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { sameValue } from './identities.js';
import { angleShown, FULL_TURN, hasDegrees, hasPi, QUARTER_TURN } from './waves.js';

interface Angle {
  radians: Exact;
  isInDegrees: boolean;
}

/** The 120° of "θ = 120°". */
export function withoutAngleName(term: Expr): Expr {
  const [name, value] = sidesOf(term) ?? [];
  return name?.kind === 'symbol' && value && !hasSymbol(value) ? value : term;
}

export const anAngle: Taker<Angle> = (term, context) => {
  const shown = withoutAngleName(term);
  if (hasSymbol(shown) || hasDegrees(shown) === hasPi(shown))
    fail('unsupported', 'an angle in degrees or in multiples of π is needed');
  const wanted = context.asked.use('angle');
  const radians = checked(anyScalar(shown, context).plain, context);
  return { radians, isInDegrees: wanted ? wanted === 'degrees' : hasDegrees(shown) };
};

export const withinOneTurn = (radians: Exact) =>
  subtract(radians, multiply(FULL_TURN, exact(floor(divide(radians, FULL_TURN)))));

const ratioOf = (name: string, angle: Exact) => call(name, toExpression(angle));
const isNear = (a: Expr, b: Expr) => Math.abs(estimate(a) - estimate(b)) < 1e-9;

function quadrantOf(radians: Exact): number {
  const quarters = divide(withinOneTurn(radians), QUARTER_TURN);
  return asInteger(quarters) === undefined
    ? Number(floor(quarters)) + 1
    : fail('unsupported', 'the angle lies on an axis');
}

export const coterminalAngle = defineWritten({
  name: 'coterminalAngle',
  takes: [anAngle, unevaluated],
  solve([{ radians, isInDegrees }, fullTurn], context) {
    const reduced = withinOneTurn(radians);
    if (
      !isEqual(exactly(fullTurn, context), FULL_TURN) ||
      hasDegrees(fullTurn) !== isInDegrees ||
      isZero(reduced)
    )
      fail('unsupported', 'the angle must fall strictly within one turn, in the same measure');
    return { radians: reduced, isInDegrees };
  },
  check: ([given], { radians }) =>
    ['sin', 'cos'].every((name) => isNear(ratioOf(name, radians), ratioOf(name, given.radians))) &&
    CHECKED.byDefinition,
  write: ({ radians, isInDegrees }, context) => angleShown(radians, isInDegrees, context),
  wording: {
    en: 'the angle from 0 to {1} that is coterminal with {0}',
    pt: 'o arco de 0 a {1} côngruo a {0}',
    es: 'el ángulo de 0 a {1} coterminal con {0}',
  },
});

export const referenceAngle = defineWritten({
  name: 'referenceAngle',
  takes: [anAngle],
  solve([{ radians, isInDegrees }]) {
    const nearestAxis = multiply(PI, exact(Math.floor(quadrantOf(radians) / 2)));
    return { radians: absolute(subtract(withinOneTurn(radians), nearestAxis)), isInDegrees };
  },
  check: ([given], { radians }) =>
    isNear(toExpression(radians), call('asin', call('abs', ratioOf('sin', given.radians)))) &&
    CHECKED.byDefinition,
  write: ({ radians, isInDegrees }, context) => angleShown(radians, isInDegrees, context),
  wording: {
    en: 'the reference angle of {0}',
    pt: 'o ângulo de referência de {0}',
    es: 'el ángulo de referencia de {0}',
  },
});

export const QUADRANTS = ['I', 'II', 'III', 'IV'];

export const quadrant = defineWritten({
  name: 'quadrant',
  takes: [anAngle],
  solve: ([{ radians }]) => quadrantOf(radians),
  check: ([{ radians }], found) =>
    estimate(ratioOf('sin', radians)) > 0 === found <= 2 &&
    estimate(ratioOf('cos', radians)) > 0 === (found % 3 === 1) &&
    CHECKED.byDefinition,
  write: (found) => symbol(itemAt(QUADRANTS, found - 1)),
  arrangement: 'family',
  wording: { en: 'the quadrant of {0}', pt: 'o quadrante de {0}', es: 'el cuadrante de {0}' },
});

/** The sine, cosine or tangent of an angle that an exercise shows by itself. */
export const ratioAsFeature = (name: string) =>
  defineOperation({
    name: 'ratioOfAngle',
    takes: [anAngle],
    solve: ([{ radians }]) => scalar(ratioOf(name, radians)),
    check: (_, { plain }, context) =>
      sameValue(plain, toExpression(exactly(plain, context)), context),
    wording: inNotation(`${name}({0})`),
  });

export const angleConverted = defineWritten({
  name: 'convertAngle',
  takes: [unevaluated],
  solve: ([shown], context) => ({
    radians: exactly(anyScalar(shown, context).plain, context),
    isInDegrees: context.asked.use('angle') === 'degrees',
  }),
  check: ([shown], { radians }, context) =>
    sameValue(anyScalar(shown, context).plain, toExpression(radians), context),
  write: ({ radians, isInDegrees }, context) => angleShown(radians, isInDegrees, context),
  wording: inNotation('{0}'),
});
