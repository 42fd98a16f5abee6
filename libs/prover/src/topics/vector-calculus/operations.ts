import {
  add,
  binary,
  call,
  childrenOf,
  contains,
  divide,
  estimate,
  type Expr,
  fail,
  isEqual,
  itemAt,
  list,
  squareRoot,
  subtract,
  symbolsOf,
  toExpression,
  variable,
  withTrigonometricIdentities,
} from '@quaestio/math';
import { defineWritten, named, pointOf } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { unevaluated } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { conjuncts, folded, nameOf, raised, sidesOf } from '../../values/terms.js';
import { scalar, scalarOf } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { integrated } from '../calculus/applications.js';
import { confirmedOnTheWay } from '../calculus/confirmed.js';
import { partial, stepsChecked } from '../calculus/partials.js';
import { BY_QUADRATURE } from '../calculus/quadrature.js';
import { dot, doubles } from '../linear-algebra/vectors.js';
import { real } from '../lines/plane.js';
import { atPoint, coordinates, field, gradientAt, vectorField } from './fields.js';

/** Its second operand lists the letters, in the order in which they are taken. */
export const partialDerivative = defineOperation({
  name: 'partialDerivative',
  takes: [field, unevaluated],
  solve([{ plain, letters }, listed], context) {
    const names = childrenOf(listed).map(nameOf);
    if (!names.every((name) => letters.includes(name)))
      fail('unsupported', 'a letter is no variable of the function');
    return scalar(names.reduce((formula, name) => partial(formula, name, context), plain));
  },
  check: stepsChecked,
  answer: { mayBeFormula: true },
  wording: inNotation('∂/∂{1} ({0})'),
});

export const gradient = defineWritten({
  name: 'gradient',
  takes: [field],
  solve: ([{ plain, letters }], context) => letters.map((name) => partial(plain, name, context)),
  check: stepsChecked,
  write: (parts) => list(parts, '()'),
  wording: inNotation('∇({0})'),
});

export const gradientThere = defineWritten({
  name: 'gradient',
  takes: [field, coordinates],
  solve: ([given, point], context) => gradientAt(given, point, context),
  check: stepsChecked,
  write: pointOf,
  wording: inNotation('∇({0}) [{1}]'),
});

export const laplacian = defineOperation({
  name: 'laplacian',
  takes: [field],
  solve: ([{ plain, letters }], context) =>
    scalar(
      folded(
        '+',
        letters.map((name) => partial(partial(plain, name, context), name, context)),
      ),
    ),
  check: stepsChecked,
  answer: { mayBeFormula: true },
  wording: inNotation('∇²({0})'),
});

export const directionalDerivative = defineOperation({
  name: 'directionalDerivative',
  takes: [field, coordinates, coordinates],
  solve: ([given, point, way], context) =>
    scalarOf(divide(dot(gradientAt(given, point, context), way), squareRoot(dot(way, way)))),
  check([{ plain, letters }, point, way], result) {
    const [start, unit] = [
      doubles(point),
      doubles(way).map((part) => part / Math.hypot(...doubles(way))),
    ];
    const heightAfter = (step: number) =>
      estimate(
        plain,
        Object.fromEntries(
          letters.map((name, axis) => [name, itemAt(start, axis) + step * itemAt(unit, axis)]),
        ),
      );
    const slope = (heightAfter(1e-6) - heightAfter(-1e-6)) / 2e-6;
    return (
      Math.abs(slope - estimate(result.plain)) < 1e-5 * (1 + Math.abs(slope)) &&
      CHECKED.byDefinition
    );
  },
  wording: {
    en: 'the derivative of {0} at {1} along {2}',
    pt: 'a derivada de {0} em {1} na direção de {2}',
    es: 'la derivada de {0} en {1} en la dirección de {2}',
  },
});

export const tangentPlane = defineWritten({
  name: 'tangentPlane',
  takes: [field, coordinates],
  solve([given, point], context) {
    const foot = point.slice(0, 2);
    if (given.letters.join() !== 'x,y' || point.length > 3)
      fail('unsupported', 'a surface over x and y is needed');
    const height = checked(atPoint(given.plain, given.letters, foot.map(toExpression)), context);
    if (!isEqual(point[2] ?? height, height)) fail('undefined', 'the point is not on the surface');
    const offsets = given.letters.map((name, axis) => subtract(variable(name), itemAt(foot, axis)));
    return add(height, dot(gradientAt(given, foot, context), offsets));
  },
  check: stepsChecked,
  write: (plane) => named('z', toExpression(plane)),
  arrangement: 'family',
  wording: {
    en: 'the tangent plane to {0} at {1}',
    pt: 'o plano tangente a {0} em {1}',
    es: 'el plano tangente a {0} en {1}',
  },
});

export const divergence = defineOperation({
  name: 'divergence',
  takes: [vectorField],
  solve: ([{ parts, letters }], context) =>
    scalar(
      folded(
        '+',
        parts.map((part, axis) => partial(part, itemAt(letters, axis), context)),
      ),
    ),
  check: stepsChecked,
  answer: { mayBeFormula: true },
  wording: inNotation('∇ · ({0})'),
});

export const curl = defineWritten({
  name: 'curl',
  takes: [vectorField],
  solve([{ parts, letters }], context) {
    if (parts.length !== 3) fail('unsupported', 'in the plane, a curl may be a number or a vector');
    const slope = (part: number, axis: number) =>
      partial(itemAt(parts, part % 3), itemAt(letters, axis % 3), context);
    return [0, 1, 2].map((axis) =>
      checked(binary(slope(axis + 2, axis + 1), '-', slope(axis + 1, axis + 2)), context),
    );
  },
  check: stepsChecked,
  write: pointOf,
  wording: inNotation('∇ × ({0})'),
});

/** `x = …, y = …, a ≤ t ≤ b`: the coordinates, their slopes and the ends. */
function pathOf(curve: Expr, letters: string[], context: Context) {
  const facts = conjuncts(curve);
  const range = itemAt(facts, -1);
  const [from, letter, to] =
    range.kind === 'relation' && range.comparators.join() === '≤,≤' ? range.operands : [];
  const point = facts.slice(0, -1).flatMap((fact, axis) => {
    const [name, value] = sidesOf(fact) ?? [];
    return name &&
      value &&
      nameOf(name) === letters[axis] &&
      symbolsOf(value).every((own) => own === 't')
      ? value
      : [];
  });
  if (!from || !to || !letter || nameOf(letter) !== 't' || point.length !== facts.length - 1)
    return fail('unsupported', 'a curve in t is needed, with its bounds');
  if (point.some((part) => contains(part, restrictsDomain)))
    fail('unsupported', 'the curve may break');
  const velocity = point.map((part) => partial(part, 't', context));
  return { point, velocity, ends: [from, to].map((end) => real(end, context).value) };
}

export const workAlong = defineOperation({
  name: 'lineIntegral',
  takes: [vectorField, unevaluated],
  solve([{ parts, letters }, curve], context) {
    const { point, velocity, ends } = pathOf(curve, letters, context);
    const products = parts.map((part, axis) =>
      binary(atPoint(part, letters, point), '*', itemAt(velocity, axis)),
    );
    return scalarOf(integrated(folded('+', products), 't', ends, context));
  },
  check: confirmedOnTheWay(BY_QUADRATURE),
  wording: inNotation('∫[{1}] ({0}) · dr'),
});

export const integralAlong = defineOperation({
  name: 'lineIntegral',
  takes: [field, unevaluated],
  solve([{ plain, letters }, curve], context) {
    const { point, velocity, ends } = pathOf(curve, letters, context);
    const squares = exactly(
      folded(
        '+',
        velocity.map((part) => raised(part, 2)),
      ),
      context,
    );
    const speed = call('sqrt', toExpression(withTrigonometricIdentities(squares)));
    return scalarOf(
      integrated(binary(atPoint(plain, letters, point), '*', speed), 't', ends, context),
    );
  },
  check: confirmedOnTheWay(BY_QUADRATURE),
  wording: inNotation('∫[{1}] ({0}) ds'),
});
