import {
  binary,
  call,
  divide,
  exact,
  type Expr,
  fail,
  itemAt,
  literal,
  productOf,
  signOf,
  squareRoot,
  subtract,
  sumOf,
  toExpression,
} from '@quaestio/math';
import { defineOperation } from '../../core/operation.js';
import { givesBack, quantity, scalarOfKind, unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { combineScalars } from '../../values/arithmetic.js';
import { folded } from '../../values/terms.js';
import { type Scalar, scalar, scalarOf } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { doubles, isClose } from '../linear-algebra/vectors.js';
import { closes, estimate, type Law, type Triangle } from './solving.js';

const CLOSED: Worded = {
  en: 'Drawing the triangle from all its sides and angles, it closes.',
  pt: 'Desenhado com todos os seus lados e ângulos, o triângulo fecha.',
  es: 'Dibujado con todos sus lados y ángulos, el triángulo se cierra.',
};

const LAWS: Record<Law, Worded> = {
  sines: {
    en: '{0}, by the law of sines, from {1}',
    pt: '{0}, pela lei dos senos, a partir de {1}',
    es: '{0}, por el teorema del seno, a partir de {1}',
  },
  cosines: {
    en: '{0}, by the law of cosines, from {1}',
    pt: '{0}, pela lei dos cossenos, a partir de {1}',
    es: '{0}, por el teorema del coseno, a partir de {1}',
  },
};

/** One part of a solved triangle. It is applied to the part's name and the givens, which only show in the reading. */
export function partOf(
  triangle: Triangle & { law: Law },
  kind: keyof Triangle,
  corner: number,
  unit: Expr | undefined,
) {
  const part = itemAt(triangle[kind], corner);
  return defineOperation({
    name: 'trianglePart',
    takes: [unevaluated, unevaluated],
    solve: (): Scalar =>
      kind === 'angles'
        ? { kind: 'angle', plain: call('degrees', binary(part, '/', call('degrees', literal(1)))) }
        : scalar(unit ? binary(part, '*', unit) : part),
    check: () =>
      closes({ sides: triangle.sides.map(estimate), angles: triangle.angles.map(estimate) }) &&
      CLOSED,
    wording: LAWS[triangle.law],
  });
}

/** `correspondingSide(its partner, a side, that side's partner)`. */
export const correspondingSide = defineOperation({
  name: 'correspondingSide',
  takes: [quantity, quantity, quantity],
  solve([partner, side, itsPartner]) {
    if ([partner, side, itsPartner].some(({ kind }) => kind !== partner.kind))
      fail('unsupported', 'the units of the sides do not fit together');
    return combineScalars(combineScalars(partner, '*', side), '/', itsPartner);
  },
  check: ([partner, side, itsPartner], { plain }, context) =>
    givesBack(
      binary(plain, '*', itsPartner.plain),
      binary(partner.plain, '*', side.plain),
      context,
    ),
  answer: { prefersDecimals: true },
  wording: {
    en: 'the side that is to {0} as {1} is to {2}',
    pt: 'o lado que está para {0} como {1} está para {2}',
    es: 'el lado que es a {0} como {1} es a {2}',
  },
});

export const areaBySine = defineOperation({
  name: 'areaBySine',
  takes: [scalarOfKind('real'), scalarOfKind('real'), scalarOfKind('angle')],
  solve([a, b, angle]) {
    const turn = estimate(toExpression(angle.value));
    if (signOf(a.value) <= 0 || signOf(b.value) <= 0 || !(turn > 0 && turn < Math.PI))
      fail('undefined', 'there is no such triangle');
    return scalar(
      binary(folded('*', [a.plain, b.plain, call('sin', angle.plain)]), '/', literal(2)),
    );
  },
  // By Heron's formula, with the third side from the law of cosines.
  check(given, { plain }) {
    const [a = 0, b = 0, turn = 0] = given.map(({ value }) => estimate(toExpression(value)));
    const c = Math.sqrt(a * a + b * b - 2 * a * b * Math.cos(turn));
    const half = (a + b + c) / 2;
    return (
      isClose(Math.sqrt(half * (half - a) * (half - b) * (half - c)), estimate(plain)) &&
      CHECKED.numerically
    );
  },
  wording: {
    en: 'the area of a triangle with sides {0} and {1} about an angle of {2}',
    pt: 'a área de um triângulo de lados {0} e {1} que formam {2}',
    es: 'el área de un triángulo de lados {0} y {1} que forman {2}',
  },
});

export const areaByHeron = defineOperation({
  name: 'areaByHeron',
  takes: [scalarOfKind('real'), scalarOfKind('real'), scalarOfKind('real')],
  solve(sides) {
    const half = divide(sumOf(sides.map(({ value }) => value)), exact(2));
    const factors = [half, ...sides.map(({ value }) => subtract(half, value))];
    if (factors.some((factor) => signOf(factor) <= 0))
      fail('undefined', 'there is no such triangle');
    return scalarOf(squareRoot(productOf(factors)));
  },
  // Half the base times the height that the law of cosines gives.
  check(sides, { plain }) {
    const [a = 0, b = 0, c = 0] = doubles(sides);
    const foot = (a * a + b * b - c * c) / (2 * a);
    return (
      isClose((a * Math.sqrt(b * b - foot * foot)) / 2, estimate(plain)) && CHECKED.numerically
    );
  },
  wording: {
    en: 'the area of a triangle with sides {0}, {1} and {2}',
    pt: 'a área de um triângulo de lados {0}, {1} e {2}',
    es: 'el área de un triángulo de lados {0}, {1} y {2}',
  },
});
