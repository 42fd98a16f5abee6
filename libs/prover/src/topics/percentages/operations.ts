import {
  absolute,
  binary,
  exact,
  type Expr,
  fail,
  hasUnit,
  isConstant,
  literal,
  order,
  signOf,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, quantity, scalarOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { combineScalars } from '../../values/arithmetic.js';
import { agree, exactly } from '../../values/evaluation.js';
import { isPlainFraction } from '../../values/terms.js';
import type { Scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';

const amountOrNumber = scalarOfKind('real', 'formula', 'amount', 'angle');
const share = scalarOfKind('percentage', 'real', 'amount');

type Direction = '+' | '-';

/** `isShare` says whether a fraction is a share of the start, or is added as it stands. */
function changing(
  name: string,
  operator: Direction,
  wording: Worded,
  isShare: (context: Context) => boolean,
) {
  return defineOperation({
    name,
    takes: [amountOrNumber, share],
    solve([start, change], context) {
      const isBelowOne = change.kind === 'real' && order(absolute(change.value), exact(1)) < 0;
      const isFractional = isBelowOne || (change.kind === 'real' && isPlainFraction(change.plain));
      if (change.kind !== 'percentage' && !(isFractional && isShare(context)))
        return combineScalars(start, operator, change);
      const isPastNothing =
        operator === '-' && isConstant(change.value) && order(change.value, exact(1)) > 0;
      if (isPastNothing || start.plain.kind === 'negate') {
        fail('unsupported', 'a share is taken only of what is positive and stays so');
      }
      return {
        kind: start.kind,
        plain: binary(start.plain, '*', binary(literal(1), operator, change.plain)),
      };
    },
    check([start, change], { plain }, context) {
      const moved =
        operator === '+' ? binary(plain, '-', start.plain) : binary(start.plain, '-', plain);
      const isAsStated = change.kind !== 'percentage' && agree(moved, change.plain, context);
      return isAsStated
        ? CHECKED.backwards
        : givesBack(moved, binary(change.plain, '*', start.plain), context);
    },
    wording,
  });
}

const mayBeShare = ({ choose }: Context) =>
  choose('a fraction may be a share of the amount or not', [true, false]);

export const changedBy = {
  '+': changing(
    'increase',
    '+',
    { en: '{0} increased by {1}', pt: '{0} aumentado em {1}', es: '{0} aumentado en {1}' },
    mayBeShare,
  ),
  '-': changing(
    'decrease',
    '-',
    { en: '{0} decreased by {1}', pt: '{0} diminuído em {1}', es: '{0} disminuido en {1}' },
    mayBeShare,
  ),
};

const discountOn = (isShare: (context: Context) => boolean) =>
  changing(
    'discount',
    '-',
    {
      en: '{0} with a discount of {1}',
      pt: '{0} com um desconto de {1}',
      es: '{0} con un descuento de {1}',
    },
    isShare,
  );

const [byFraction, byAmount] = [discountOn(() => true), discountOn(mayBeShare)];

/** A discount of 1/3 is a share of the price. One of 0.25 may be a share or an amount. */
export const discounted = (price: Expr, change: Expr): Expr =>
  (isPlainFraction(change) ? byFraction : byAmount)(price, change);

function asPercentage(part: Scalar, whole: Scalar, context: Context): Scalar {
  const plain = binary(part.plain, '/', whole.plain);
  const isComparable = part.kind === whole.kind && !hasUnit(exactly(plain, context));
  return isComparable
    ? { kind: 'percentage', plain }
    : fail('unsupported', 'the part and the whole are of different kinds');
}

export const percentageOf = defineOperation({
  name: 'percentageOf',
  takes: [quantity, quantity],
  solve: ([part, whole], context) => asPercentage(part, whole, context),
  check: ([part, whole], { plain }, context) =>
    givesBack(binary(plain, '*', whole.plain), part.plain, context),
  answer: { forms: ['percent'] },
  wording: {
    en: '{0} as a percentage of {1}',
    pt: '{0} como porcentagem de {1}',
    es: '{0} como porcentaje de {1}',
  },
});

function percentChange(name: string, operator: Direction, wording: Worded) {
  return defineOperation({
    name,
    takes: [amountOrNumber, amountOrNumber],
    solve([from, to], context) {
      const moved =
        operator === '+' ? combineScalars(to, '-', from) : combineScalars(from, '-', to);
      if (signOf(from.value) <= 0 || signOf(exactly(moved.plain, context)) < 0) {
        fail('unsupported', 'the change does not go the way that the question says');
      }
      return asPercentage(moved, from, context);
    },
    check: ([from, to], { plain }, context) =>
      givesBack(binary(from.plain, '*', binary(literal(1), operator, plain)), to.plain, context),
    answer: { forms: ['percent'] },
    wording,
  });
}

export const percentIncrease = percentChange('percentIncrease', '+', {
  en: 'the percentage increase from {0} to {1}',
  pt: 'o aumento percentual de {0} para {1}',
  es: 'el aumento porcentual de {0} a {1}',
});

export const percentDecrease = percentChange('percentDecrease', '-', {
  en: 'the percentage decrease from {0} to {1}',
  pt: 'a redução percentual de {0} para {1}',
  es: 'la disminución porcentual de {0} a {1}',
});
