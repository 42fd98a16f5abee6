import {
  asRational,
  binary,
  call,
  divide,
  estimate,
  type Exact,
  fail,
  inverseTrigonometric,
  isEqual,
  isZero,
  itemAt,
  literal,
  multiply,
  negate,
  print,
  squareRoot,
  subtract,
  sumOf,
  symbol,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import { asAsked, defineWritten, signedSum } from '../../answers/as-written.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { resolve } from '../../core/resolve.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { refuseKind, type Scalar, scalarOf, type Tuple } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { angleShown, inDegrees, sizeOf } from '../trigonometry/waves.js';

/** A point, a vector, or a matrix with one row or column. */
export const aVector: Taker<Exact[]> = (term, context) => {
  const value = resolve(term, context);
  const isLine =
    value.kind === 'matrix' && (value.rows.length === 1 || value.rows[0]?.length === 1);
  const parts =
    value.kind === 'point' || value.kind === 'vector'
      ? value.parts
      : isLine
        ? value.rows.flat()
        : refuseKind(value, 'a vector');
  return parts.map((part) =>
    part.kind === 'real' ? checked(part.plain, context) : refuseKind(part, 'a real coordinate'),
  );
};

const vectorOf = (parts: Exact[]): Tuple => ({ kind: 'vector', parts: parts.map(scalarOf) });

export function dot(a: Exact[], b: Exact[]): Exact {
  if (a.length !== b.length) fail('undefined', 'the vectors have different numbers of coordinates');
  return sumOf(a.map((part, axis) => multiply(part, itemAt(b, axis))));
}

const lengthOf = (parts: Exact[]) => squareRoot(dot(parts, parts));

export const doubles = (parts: readonly (Exact | Scalar)[]): number[] =>
  parts.map((part) => estimate('plain' in part ? part.plain : toExpression(part)));

export const isClose = (a: number, b: number): boolean =>
  Math.abs(a - b) <= 1e-8 * (1 + Math.abs(a) + Math.abs(b));

/** The dot product from lengths alone, as a second route. */
function byLengths(a: number[], b: number[]): number {
  const diagonal = (sign: number) =>
    Math.hypot(...a.map((part, axis) => part + sign * itemAt(b, axis)));
  return (diagonal(1) ** 2 - diagonal(-1) ** 2) / 4;
}

export const dotProduct = defineOperation({
  name: 'dotProduct',
  takes: [aVector, aVector],
  solve: ([a, b]) => scalarOf(dot(a, b)),
  check: ([a, b], { plain }) =>
    isClose(byLengths(doubles(a), doubles(b)), estimate(plain)) && CHECKED.byDefinition,
  wording: inNotation('({0}) · ({1})'),
});

export function cross(a: Exact[], b: Exact[]): Exact[] {
  const turned = (p: Exact[], q: Exact[], axis: number) =>
    multiply(itemAt(p, (axis + 1) % 3), itemAt(q, (axis + 2) % 3));
  return [0, 1, 2].map((axis) => subtract(turned(a, b, axis), turned(b, a, axis)));
}

export const crossProduct = defineOperation({
  name: 'crossProduct',
  takes: [aVector, aVector],
  solve([a, b]) {
    if (a.length !== 3 || b.length !== 3)
      fail('unsupported', 'a cross product needs three coordinates');
    return vectorOf(cross(a, b));
  },
  check([a, b], { parts }, context) {
    // Each coordinate is the determinant with a unit vector above the two.
    const isDeterminant = ({ plain }: Scalar, axis: number) => {
      const unit = [0, 1, 2].map((other) => literal(Number(other === axis)));
      const rows = [unit, a.map(toExpression), b.map(toExpression)];
      return isEqual(
        exactly(call('det', { kind: 'matrix', rows }), context),
        exactly(plain, context),
      );
    };
    return parts.every(isDeterminant) && CHECKED.byDefinition;
  },
  wording: inNotation('({0}) × ({1})'),
});

export const vectorLength = defineOperation({
  name: 'magnitude',
  takes: [aVector],
  solve: ([parts]) => scalarOf(lengthOf(parts)),
  check: ([parts], { plain }) =>
    isClose(Math.hypot(...doubles(parts)), estimate(plain)) && CHECKED.byDefinition,
  wording: inNotation('|{0}|'),
});

export const unitVector = defineOperation({
  name: 'unitVector',
  takes: [aVector],
  solve: ([parts]) => vectorOf(parts.map((part) => divide(part, lengthOf(parts)))),
  check([given], { parts }) {
    const [a, b] = [doubles(given), doubles(parts)];
    return (
      isClose(Math.hypot(...b), 1) &&
      isClose(byLengths(a, b), Math.hypot(...a)) &&
      CHECKED.byDefinition
    );
  },
  wording: {
    en: 'the unit vector in the direction of {0}',
    pt: 'o versor de {0}',
    es: 'el vector unitario en la dirección de {0}',
  },
});

export const projection = defineOperation({
  name: 'projection',
  takes: [aVector, aVector],
  solve: ([a, onto]) =>
    vectorOf(onto.map((part) => multiply(part, divide(dot(a, onto), dot(onto, onto))))),
  check: ([a, onto], { parts }) =>
    isClose(byLengths(doubles(a), doubles(onto)), byLengths(doubles(parts), doubles(onto))) &&
    CHECKED.byDefinition,
  wording: {
    en: 'the projection of {0} onto {1}',
    pt: 'a projeção de {0} sobre {1}',
    es: 'la proyección de {0} sobre {1}',
  },
});

export const angleBetween = defineWritten({
  name: 'angleBetween',
  takes: [aVector, aVector],
  solve: ([a, b]) =>
    inverseTrigonometric('acos', divide(dot(a, b), squareRoot(multiply(dot(a, a), dot(b, b))))),
  check([a, b], angle) {
    const [p, q] = [doubles(a), doubles(b)];
    return (
      isClose(Math.cos(sizeOf(angle)) * Math.hypot(...p) * Math.hypot(...q), byLengths(p, q)) &&
      CHECKED.byDefinition
    );
  },
  write(angle, context) {
    const measure = context.asked.use('angle');
    if (!measure && context.asked.use('rounding'))
      fail('unsupported', 'the angle may be wanted in degrees or radians');
    return angleShown(
      angle,
      measure ? measure === 'degrees' : asRational(inDegrees(angle)) !== undefined,
      context,
    );
  },
  wording: {
    en: 'the angle between {0} and {1}',
    pt: 'o ângulo entre {0} e {1}',
    es: 'el ángulo entre {0} y {1}',
  },
});

export const AXES = ['i', 'j', 'k'];

/** A vector written with i, j and k, as its question wrote the others. */
export const byUnitVectors = defineWritten({
  name: 'byUnitVectors',
  takes: [aVector],
  solve: ([parts]) => parts,
  check: (_, parts) => parts.length <= AXES.length && CHECKED.eachStep,
  write(parts, context) {
    const terms = parts.flatMap((part, axis) => {
      const [size, unit] = [asAsked(part, context), symbol(itemAt(AXES, axis))];
      if (isZero(part)) return [];
      const term = print(withoutSign(size)) === '1' ? unit : binary(withoutSign(size), '*', unit);
      return [size.kind === 'negate' ? negate(term) : term];
    });
    return signedSum(terms);
  },
  // Its letters are no numbers, so another writing cannot be judged by its value.
  arrangement: 'family',
  wording: inNotation('{0}'),
});
