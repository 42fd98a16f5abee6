import {
  add,
  call,
  contains,
  cosine,
  type Exact,
  type Expr,
  fail,
  isCall,
  itemAt,
  list,
  multiply,
  sine,
  squareRoot,
} from '@quaestio/math';
import { asAsked, defineWritten } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { checked } from '../../values/evaluation.js';
import { hasSymbol } from '../../values/terms.js';
import { scalarOf, type Tuple } from '../../values/value.js';
import { doubles, isClose } from '../linear-algebra/vectors.js';
import { planePoint, real } from '../lines/plane.js';
import { angleShown, directionOf, requireClearAngles } from '../trigonometry/waves.js';

const polarPoint: Taker<[radius: Exact, angle: Exact]> = (term, context) => {
  const [radius, angle, ...others] =
    term.kind === 'list' && term.brackets === '()' ? term.items : [];
  if (!radius || !angle || others.length > 0 || hasSymbol(term))
    return fail('notation', 'a point needs a radius and an angle');
  if (!contains(angle, (node) => isCall(node, 'atan', 'asin', 'acos')))
    requireClearAngles(call('sin', angle));
  return [real(radius, context).value, checked(angle, context)];
};

export const isAt = ([radius, angle]: Exact[], point: number[]): Check => {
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

export const polarOf = ([x, y]: [Exact, Exact]): [radius: Exact, angle: Exact] => [
  squareRoot(add(multiply(x, x), multiply(y, y))),
  directionOf(x, y),
];

export function turnShown(angle: Exact, context: Context, isGivenInDegrees = false): Expr {
  const measure = context.asked.use('angle') ?? (isGivenInDegrees ? 'degrees' : undefined);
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
