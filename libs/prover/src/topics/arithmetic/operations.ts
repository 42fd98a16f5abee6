import {
  absolute,
  asInteger,
  binary,
  call,
  type Exact,
  isComplex,
  isConstant,
  isZero,
  literal,
  multiply,
  negate,
  order,
  signOf,
  subtract,
  toExpression,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, pureNumber, scalarOfKind } from '../../core/takers.js';
import { confirmsDivision, dividePolynomials } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { combineScalars } from '../../values/arithmetic.js';
import { agree, exactly } from '../../values/evaluation.js';
import { raised } from '../../values/terms.js';
import { scalar, type Scalar, scalarOf } from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';

const addable = scalarOfKind(
  'real',
  'formula',
  'complex',
  'numeral',
  'percentage',
  'angle',
  'amount',
);

export const reciprocal = defineOperation({
  name: 'reciprocal',
  takes: [pureNumber],
  solve: ([{ plain }]) => scalar(binary(literal(1), '/', plain)),
  check: ([number], { plain }, context) =>
    givesBack(binary(plain, '*', number.plain), literal(1), context),
  wording: { en: 'the reciprocal of {0}', pt: 'o inverso de {0}', es: 'el inverso de {0}' },
});

export const additiveInverse = defineOperation({
  name: 'opposite',
  takes: [pureNumber],
  solve: ([{ kind, plain }]) => ({ kind, plain: negate(plain) }),
  check: ([number], { plain }, context) =>
    givesBack(binary(plain, '+', number.plain), literal(0), context),
  wording: { en: 'the opposite of {0}', pt: 'o oposto de {0}', es: 'el opuesto de {0}' },
});

function subtraction(
  name: string,
  wording: Worded,
  isSigned: (gap: Exact, context: Context) => boolean,
) {
  return defineOperation({
    name,
    takes: [addable, addable],
    solve([a, b], context) {
      const gap = combineScalars(a, '-', b);
      if (isSigned(subtract(a.value, b.value), context)) return gap;
      return { ...gap, plain: call('abs', gap.plain) };
    },
    check([a, b], { plain }, context) {
      const bridges = (from: Scalar, to: Scalar) =>
        agree(binary(from.plain, '+', plain), to.plain, context);
      const isSquareSame = () =>
        agree(raised(plain, 2), raised(binary(b.plain, '-', a.plain), 2), context);
      return (bridges(b, a) || bridges(a, b) || isSquareSame()) && CHECKED.backwards;
    },
    wording,
  });
}

const MAY_KEEP_SIGN = 'a difference may keep its sign or not';

/** "The difference of a and b", "a diferença entre a e b". */
export const difference = subtraction(
  'difference',
  {
    en: 'the difference of {0} and {1}',
    pt: 'a diferença entre {0} e {1}',
    es: 'la diferencia entre {0} y {1}',
  },
  (gap, { choose }) =>
    (isConstant(gap) && !isComplex(gap) && signOf(gap) >= 0) ||
    choose(MAY_KEEP_SIGN, [true, false]),
);

/** In English, the "difference between" two real numbers is not negative. Of anything else it may be. */
export const differenceBetween = subtraction(
  'differenceBetween',
  {
    en: 'the difference between {0} and {1}',
    pt: 'a diferença entre {0} e {1}',
    es: 'la diferencia entre {0} y {1}',
  },
  (gap, { choose }) => (!isConstant(gap) || isComplex(gap)) && choose(MAY_KEEP_SIGN, [true, false]),
);

export const separation = subtraction(
  'separation',
  {
    en: 'the distance between {0} and {1}',
    pt: 'a distância entre {0} e {1}',
    es: 'la distancia entre {0} y {1}',
  },
  () => false,
);

export const quotient = defineOperation({
  name: 'quotient',
  takes: [pureNumber, pureNumber],
  solve([a, b], { choose }) {
    const whole = binary(a.plain, '/', b.plain);
    const isCut = () => choose('a quotient may be whole or exact', [true, false]);
    if (!isConstant(a.value) && !isConstant(b.value)) {
      const division = dividePolynomials(a.value, b.value);
      return isZero(division.remainder) || isCut() ? scalarOf(division.quotient) : scalar(whole);
    }
    const [top, bottom] = [asInteger(a.value), asInteger(b.value)];
    const leavesRemainder =
      top !== undefined && bottom !== undefined && bottom !== 0n && top % bottom !== 0n;
    return scalar(leavesRemainder && isCut() ? call('floor', whole) : whole);
  },
  check([a, b], { plain }, context) {
    const value = exactly(plain, context);
    const remainder = subtract(a.value, multiply(value, b.value));
    if (!isConstant(a.value) && !isConstant(b.value) && !isZero(remainder)) {
      return confirmsDivision(a.value, b.value, { quotient: value, remainder }, context);
    }
    return (
      (isZero(remainder) || order(absolute(remainder), absolute(b.value)) < 0) && CHECKED.product
    );
  },
  answer: { mayBeFormula: true },
  wording: {
    en: 'the quotient of ({0}) ÷ ({1})',
    pt: 'o quociente de ({0}) ÷ ({1})',
    es: 'el cociente de ({0}) ÷ ({1})',
  },
});

/** A number that the question says is an angle in radians. */
export const inRadians = defineOperation({
  name: 'radians',
  takes: [scalarOfKind('real')],
  solve: ([{ plain }]): Scalar => ({ kind: 'angle', plain }),
  check: ([{ value }], { plain }, context) =>
    agree(plain, toExpression(value), context) && CHECKED.numerically,
  answer: { mayRestate: true },
  wording: inNotation('{0} rad'),
});
