// Exact values by a named route.

import {
  add,
  approximateReal,
  asInteger,
  asRational,
  binary,
  call,
  childrenOf,
  cosine,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  isCall,
  itemAt,
  literal,
  multiply,
  negate,
  print,
  sine,
  subtract,
  toExpression,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { unevaluated, valueOfKind } from '../../core/takers.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { itself } from '../../grammar/rule.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { exactly } from '../../values/evaluation.js';
import { raised } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { referenceAngle } from './angles.js';
import { sameValue, trigonometric } from './identities.js';
import { inDegrees, requireClearAngles } from './waves.js';

function oneRatio(shown: Expr, context: Context): { name: string; angle: Exact } {
  const [angle] = isTrigonometric(shown) ? childrenOf(shown) : [];
  if (shown.kind !== 'call' || !angle)
    return fail('unsupported', 'one trigonometric value is needed');
  requireClearAngles(shown);
  return { name: shown.name, angle: exactly(angle, context) };
}

const withSignOf = (shown: Expr, size: Expr) =>
  approximateReal(shown).isNegative() ? negate(size) : size;

export const byReferenceAngle = defineOperation({
  name: 'byReferenceAngle',
  takes: [unevaluated],
  solve([shown], context) {
    const { name } = oneRatio(shown, context);
    const acute = valueOfKind('written')(
      referenceAngle(itemAt(childrenOf(shown), 0)),
      context,
    ).shown;
    return scalar(withSignOf(shown, call(name, acute)));
  },
  check: ([shown], { plain }, context) => sameValue(shown, plain, context),
  wording: inNotation('{0}'),
});

export const byHalfAngle = defineWritten({
  name: 'halfAngle',
  takes: [unevaluated],
  solve([shown], context) {
    const { name, angle } = oneRatio(shown, context);
    const whole = sidesOfDouble(angle);
    if (name === 'tan') return toExpression(divide(subtract(exact(1), whole.cosine), whole.sine));
    if (!/sin|cos/.test(name)) fail('unsupported', 'this half-angle formula is not covered');
    const radicand = multiply(exact(2), (name === 'sin' ? subtract : add)(exact(1), whole.cosine));
    const size = binary(call('sqrt', toExpression(radicand)), '/', literal(2));
    return withSignOf(shown, asRational(radicand) ? toExpression(exactly(size, context)) : size);
  },
  check: ([shown], result, context) => sameValue(shown, result, context),
  write: itself,
  wording: {
    en: '{0}, as a half angle',
    pt: '{0}, como arco metade',
    es: '{0}, como ángulo mitad',
  },
});

function sidesOfDouble(angle: Exact) {
  const whole = add(angle, angle);
  if (asInteger(divide(inDegrees(whole), exact(15))) === undefined)
    fail('unsupported', 'twice the angle has no known cosine');
  return { sine: sine(whole), cosine: cosine(whole) };
}

/** A ratio of an inverse function, such as tan(arcsin x), with no trigonometry left. */
export const asAlgebra = defineWritten({
  name: 'asAlgebra',
  takes: [trigonometric],
  solve([shown], context) {
    const [inverse] = childrenOf(shown);
    const [ratio] = inverse && isCall(inverse, 'asin', 'acos', 'atan') ? childrenOf(inverse) : [];
    if (!inverse || !ratio || !isPolynomialShape(ratio))
      return fail('unsupported', 'a ratio of an inverse function is needed');
    // The sides of a right triangle in which the inverse function is an angle.
    const third = (operator: '+' | '-') =>
      call('sqrt', toExpression(exactly(binary(literal(1), operator, raised(ratio, 2)), context)));
    const [opposite, adjacent, hypotenuse] = isCall(inverse, 'atan')
      ? [ratio, literal(1), third('+')]
      : isCall(inverse, 'asin')
        ? [ratio, third('-'), literal(1)]
        : [third('-'), ratio, literal(1)];
    const sides: Record<string, Expr[]> = {
      sin: [opposite, hypotenuse],
      cos: [adjacent, hypotenuse],
      tan: [opposite, adjacent],
      csc: [hypotenuse, opposite],
      sec: [hypotenuse, adjacent],
      cot: [adjacent, opposite],
    };
    const [top = ratio, bottom = ratio] = sides[oneRatio(shown, context).name] ?? [];
    return print(bottom) === '1' ? top : binary(top, '/', bottom);
  },
  check: ([shown], result, context) => sameValue(shown, result, context),
  write: itself,
  wording: inNotation('{0}'),
});
