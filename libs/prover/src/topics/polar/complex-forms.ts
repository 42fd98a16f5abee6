import {
  add,
  binary,
  call,
  childrenOf,
  constant,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  integerPower,
  isBinary,
  isCall,
  list,
  literal,
  multiply,
  PI,
  print,
  signOf,
  subtract,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import { asAsked, defineWritten } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import type { Taker } from '../../core/operation.js';
import { scalarOfKind, smallCount, wholeNumber } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { doubles } from '../linear-algebra/vectors.js';
import { withinOneTurn, withoutAngleName } from '../trigonometry/angles.js';
import { anglesIn, hasDegrees } from '../trigonometry/waves.js';
import { isAt, polarOf, turnShown } from './points.js';

const complexPoint: Taker<[Exact, Exact]> = (term, context) => {
  const { plain } = scalarOfKind('complex', 'real')(withoutAngleName(term), context);
  return [checked(call('re', plain), context), checked(call('im', plain), context)];
};

/** Moduli multiply and arguments add, so angles with no exact cosine are kept as they are. */
function modulusAndArgument(number: Expr, context: Context): [Exact, Exact] {
  const [left, right] = childrenOf(number);
  const [cosineOf] = left && isCall(left, 'cos') && isBinary(number, '+') ? childrenOf(left) : [];
  if (cosineOf && right && print(right) === `i*sin(${print(cosineOf)})`)
    return [exact(1), exactly(cosineOf, context)];
  if (!left || !right || !isBinary(number, '*', '/', '^') || anglesIn(number).length === 0)
    return polarOf(complexPoint(number, context));
  const [size, turn] = modulusAndArgument(left, context);
  if (isBinary(number, '^')) {
    const times = wholeNumber(right, context);
    return [integerPower(size, times), multiply(turn, exact(times))];
  }
  const [otherSize, otherTurn] = modulusAndArgument(right, context);
  return isBinary(number, '*')
    ? [multiply(size, otherSize), add(turn, otherTurn)]
    : [divide(size, otherSize), subtract(turn, otherTurn)];
}

function polarFormOf(number: Expr, context: Context): [radius: Exact, angle: Exact] {
  const [radius, angle] = modulusAndArgument(number, context);
  const isOpen = [radius, angle].some((part) => anglesIn(toExpression(part)).length > 0);
  return isOpen
    ? fail('unsupported', 'the exact value has no simpler form that is covered')
    : [radius, withinOneTurn(angle)];
}

function polarShown(
  { radius, angle, isInDegrees }: { radius: Exact; angle: Exact; isInDegrees: boolean },
  context: Context,
): Expr {
  const [size, turn] = [asAsked(radius, context), turnShown(angle, context, isInDegrees)];
  const unit = binary(call('cos', turn), '+', binary(constant('i'), '*', call('sin', turn)));
  return print(size) === '1' ? unit : binary(size, '*', unit);
}

export const polarForm = defineWritten({
  name: 'polarForm',
  takes: [scalarOfKind('complex')],
  solve([{ plain }], context) {
    const [radius, angle] = polarFormOf(plain, context);
    return { radius, angle, isInDegrees: hasDegrees(plain) };
  },
  check: ([{ plain }], { radius, angle }, context) =>
    isAt([radius, angle], doubles(complexPoint(plain, context))),
  write: polarShown,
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

/** By De Moivre's formula, each in polar form. */
export const complexRoots = defineWritten({
  name: 'complexRoots',
  takes: [scalarOfKind('complex'), smallCount],
  solve([{ plain }, degree], context) {
    const [size, turn] = polarFormOf(plain, context);
    const radius = checked(call('root', toExpression(size), literal(degree)), context);
    const angles = Array.from({ length: degree }, (_, turns) =>
      divide(add(turn, multiply(PI, exact(2 * turns))), exact(degree)),
    );
    return { radius, angles, isInDegrees: hasDegrees(plain) };
  },
  check([{ plain }, degree], { radius, angles }, context) {
    const powerOf = (angle: Exact) => [
      integerPower(radius, BigInt(degree)),
      multiply(angle, exact(degree)),
    ];
    const point = doubles(complexPoint(plain, context));
    return angles.every((angle) => isAt(powerOf(angle), point)) && CHECKED.backwards;
  },
  write: ({ angles, ...rest }, context) =>
    list(angles.map((angle) => polarShown({ ...rest, angle }, context))),
  arrangement: 'family',
  wording: {
    en: 'the roots of index {1} of {0}',
    pt: 'as raízes de índice {1} de {0}',
    es: 'las raíces de índice {1} de {0}',
  },
});
