import {
  add,
  binary,
  call,
  constant,
  contains,
  cosine,
  type Exact,
  type Expr,
  fail,
  isCall,
  itemAt,
  list,
  literal,
  multiply,
  print,
  signOf,
  sine,
  squareRoot,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import { asAsked, defineWritten } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { scalarOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { checked, exactly } from '../../values/evaluation.js';
import { hasSymbol } from '../../values/terms.js';
import { scalarOf, type Tuple } from '../../values/value.js';
import { doubles, isClose } from '../linear-algebra/vectors.js';
import { planePoint, real } from '../lines/plane.js';
import { withoutAngleName } from '../trigonometry/angles.js';
import { angleShown, anglesIn, directionOf, requireClearAngles } from '../trigonometry/waves.js';

const polarPoint: Taker<[radius: Exact, angle: Exact]> = (term, context) => {
  const [radius, angle, ...others] =
    term.kind === 'list' && term.brackets === '()' ? term.items : [];
  if (!radius || !angle || others.length > 0 || hasSymbol(term))
    return fail('notation', 'a point needs a radius and an angle');
  if (!contains(angle, (node) => isCall(node, 'atan', 'asin', 'acos')))
    requireClearAngles(call('sin', angle));
  return [real(radius, context).value, checked(angle, context)];
};

const isAt = ([radius, angle]: Exact[], point: number[]): Check => {
  const [size = NaN, turn = NaN] = doubles([radius, angle].filter((part) => part !== undefined));
  return (
    isClose(size * Math.cos(turn), itemAt(point, 0)) &&
    isClose(size * Math.sin(turn), itemAt(point, 1)) &&
    CHECKED.backwards
  );
};

export const rectangularPoint = defineOperation({
  name: 'rectangularPoint',
  takes: [polarPoint],
  solve: ([[radius, angle]]): Tuple => ({
    kind: 'point',
    parts: [cosine(angle), sine(angle)].map((ratio) => scalarOf(multiply(radius, ratio))),
  }),
  check: ([given], { parts }) => isAt(given, doubles(parts)),
  wording: {
    en: 'the rectangular coordinates of {0}',
    pt: 'as coordenadas cartesianas de {0}',
    es: 'las coordenadas cartesianas de {0}',
  },
});

const polarOf = ([x, y]: [Exact, Exact]): [radius: Exact, angle: Exact] => [
  squareRoot(add(multiply(x, x), multiply(y, y))),
  directionOf(x, y),
];

function turnShown(angle: Exact, context: Context): Expr {
  const measure = context.asked.use('angle');
  if (!measure && context.asked.use('rounding'))
    fail('unsupported', 'the angle may be wanted in degrees or radians');
  return angleShown(angle, measure === 'degrees', context);
}

/** A point has many polar coordinates. Those given have r > 0 and 0 ≤ θ < 2π. */
export const pointInPolar = defineWritten({
  name: 'polarPoint',
  takes: [planePoint],
  solve: ([point]) => polarOf(point),
  check: ([point], result) => isAt(result, doubles(point)),
  write: ([radius, angle], context) =>
    list([asAsked(radius, context), turnShown(angle, context)], '()'),
  arrangement: 'family',
  wording: {
    en: 'the polar coordinates of {0}',
    pt: 'as coordenadas polares de {0}',
    es: 'las coordenadas polares de {0}',
  },
});

const complexPoint: Taker<[Exact, Exact]> = (term, context) => {
  const { plain } = scalarOfKind('complex', 'real')(withoutAngleName(term), context);
  return [checked(call('re', plain), context), checked(call('im', plain), context)];
};

export const polarForm = defineWritten({
  name: 'polarForm',
  takes: [complexPoint],
  solve: ([point]) => polarOf(point),
  check: ([point], result) => isAt(result, doubles(point)),
  write([radius, angle], context) {
    const [size, turn] = [asAsked(radius, context), turnShown(angle, context)];
    const unit = binary(call('cos', turn), '+', binary(constant('i'), '*', call('sin', turn)));
    return print(size) === '1' ? unit : binary(size, '*', unit);
  },
  wording: { en: '{0} in polar form', pt: '{0} na forma trigonométrica', es: '{0} en forma polar' },
});

export const rectangularForm = defineWritten({
  name: 'rectangularForm',
  takes: [complexPoint],
  solve: ([point]) => point,
  check: ([point]) => doubles(point).every(Number.isFinite) && CHECKED.numerically,
  write(point, context) {
    const [x = literal(0), y = literal(0)] = point.map((part) => asAsked(part, context));
    if ([x, y].some((part) => anglesIn(part).length > 0))
      fail('unsupported', 'the exact value has no simpler form that is covered');
    if (!context.asked.use('rounding'))
      return toExpression(add(point[0], multiply(point[1], exactly(constant('i'), context))));
    return binary(x, y.kind === 'negate' ? '-' : '+', binary(withoutSign(y), '*', constant('i')));
  },
  wording: { en: '{0} as a + bi', pt: '{0} na forma a + bi', es: '{0} en la forma a + bi' },
});

/** Below the real axis, books differ on whether the argument is negative or past a half turn. */
export const argumentOf = defineWritten({
  name: 'argument',
  takes: [complexPoint],
  solve: ([point]) =>
    signOf(point[1]) < 0
      ? fail('unsupported', 'the argument may be meant to be negative or not')
      : polarOf(point),
  check: ([point], result) => isAt(result, doubles(point)),
  write: ([, angle], context) => turnShown(angle, context),
  wording: { en: 'the argument of {0}', pt: 'o argumento de {0}', es: 'el argumento de {0}' },
});
