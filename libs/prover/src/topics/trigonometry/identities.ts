import {
  absolute,
  add,
  asFraction,
  call,
  childrenOf,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  isConstant,
  isEqual,
  isZero,
  itemAt,
  literal,
  mapChildren,
  multiply,
  negative,
  print,
  subtract,
  toExpression,
  toSingleFraction,
  withAnglesOpened,
} from '@quaestio/math';
import { defineWritten, inWords, withCoefficient, signedSum } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { unevaluated, valueOfKind } from '../../core/takers.js';
import { itself } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, exactly } from '../../values/evaluation.js';
import { folded, operandsOf, sidesOf } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { MESSAGES } from '../../words/messages.js';
import { inNotation, type Worded } from '../../words/word.js';
import {
  angleShown,
  anglesIn,
  hasDegrees,
  requireClearAngles,
  withProductsAsSums,
} from './waves.js';

const IDENTICAL: Worded = {
  en: 'Written by one sine and one cosine, both sides are the same, and they agree numerically.',
  pt: 'Escritos com um só seno e um só cosseno, os dois lados são iguais, e coincidem numericamente.',
  es: 'Escritos con un solo seno y un solo coseno, ambos lados son iguales, y coinciden numéricamente.',
};

/** A formula in sines and cosines, as it was written. */
export const trigonometric: Taker<Expr> = (term) => {
  requireClearAngles(term);
  return anglesIn(term).length > 0
    ? term
    : fail('unsupported', 'a trigonometric expression is needed');
};

export const sameValue = (given: Expr, result: Expr, context: Context): Check =>
  agree(given, result, context) && CHECKED.numerically;

export function identityTest(isClaimed: boolean) {
  return defineWritten({
    name: 'identity',
    takes: [trigonometric],
    solve([equation], context) {
      const [left, right] = sidesOf(equation) ?? fail('notation', 'an identity is an equation');
      const holds = isEqual(exactly(left, context), exactly(right, context));
      if (isClaimed && !holds) fail('undefined', 'the equation is no identity');
      return { left, right, holds };
    },
    check: (_, { left, right, holds }, context) =>
      agree(left, right, context) === holds && (holds ? IDENTICAL : CHECKED.numerically),
    write: ({ holds }, context) => inWords(MESSAGES[holds ? 'true' : 'false'], context),
    wording: {
      en: 'whether {0} is an identity',
      pt: 'se {0} é uma identidade',
      es: 'si {0} es una identidad',
    },
  });
}

/** `scale · sin(angle)`, or a product of two such. */
interface Product {
  scale: Exact;
  waves: { name: string; angle: Exact }[];
}

function productIn(term: Expr, context: Context): Product {
  const factors = operandsOf(term, '*');
  const shown = factors.filter((factor) => isCall(factor, 'sin', 'cos'));
  const withOnes = (node: Expr): Expr =>
    shown.includes(node) ? literal(1) : mapChildren(node, withOnes);
  const scale = exactly(withOnes(term), context);
  const waves = shown.map((wave) => ({
    name: isCall(wave, 'sin') ? 'sin' : 'cos',
    angle: exactly(itemAt(childrenOf(wave), 0), context),
  }));
  return isConstant(scale) && anglesIn(withOnes(term)).length === 0
    ? { scale, waves }
    : fail('unsupported', 'a product of sines and cosines is needed');
}

/** Writes a product with positive angles, in the measure of the original. */
function productShown({ scale, waves }: Product, original: Expr, context: Context): Expr {
  let sign = scale;
  const factors = waves.flatMap(({ name, angle }) => {
    if (isZero(angle) && name === 'cos') return [];
    const isBackwards = print(toExpression(angle)).startsWith('-');
    if (isBackwards && name === 'sin') sign = negative(sign);
    const size = isBackwards ? negative(angle) : angle;
    return call(
      name,
      isConstant(size) ? angleShown(size, hasDegrees(original), context) : toExpression(size),
    );
  });
  const vanishes = waves.some(({ name, angle }) => name === 'sin' && isZero(angle));
  if (vanishes) return literal(0);
  return factors.length > 0 ? withCoefficient(sign, folded('*', factors)) : toExpression(sign);
}

function rewriting(
  name: string,
  wording: Worded,
  rewrite: (given: Expr, context: Context) => Expr,
) {
  return defineWritten({
    name,
    takes: [trigonometric],
    solve: ([given], context) => rewrite(given, context),
    check: ([given], result, context) => sameValue(given, result, context),
    write: itself,
    wording,
  });
}

export const productAsSum = rewriting(
  'productToSum',
  { en: '{0} as a sum', pt: '{0} como soma', es: '{0} como suma' },
  (given, context) => {
    const { scale, waves } = productIn(given, context);
    const [a, b, third] = waves.toSorted((p, q) => q.name.localeCompare(p.name));
    if (!a || !b || third)
      return fail('unsupported', 'a product of two sines or cosines is needed');
    const name = a.name === b.name ? 'cos' : 'sin';
    const half = divide(scale, exact(2));
    const terms: Product[] = [
      { scale: half, waves: [{ name, angle: subtract(a.angle, b.angle) }] },
      {
        scale: b.name === 'sin' ? negative(half) : half,
        waves: [{ name, angle: add(a.angle, b.angle) }],
      },
    ];
    return signedSum(
      terms.map((term) => productShown(term, given, context)).filter((term) => print(term) !== '0'),
    );
  },
);

export const sumAsProduct = rewriting(
  'sumToProduct',
  { en: '{0} as a product', pt: '{0} como produto', es: '{0} como producto' },
  (given, context) => {
    const [p, q] = isBinary(given, '+', '-')
      ? childrenOf(given).map((term) => productIn(term, context))
      : [];
    const [a, b, third] = [p, q].flatMap((term) => term?.waves ?? []);
    if (
      !p ||
      !q ||
      !a ||
      !b ||
      third ||
      a.name !== b.name ||
      !isEqual(absolute(p.scale), absolute(q.scale))
    )
      return fail('unsupported', 'a sum of two sines or of two cosines is needed');
    const isSum = isEqual(p.scale, q.scale) === isBinary(given, '+');
    const [mean, halfGap] = [add, subtract].map((join) => divide(join(a.angle, b.angle), exact(2)));
    const other = a.name === 'sin' ? 'cos' : 'sin';
    const waves = [
      { name: isSum ? a.name : other, angle: mean ?? a.angle },
      { name: isSum ? 'cos' : 'sin', angle: halfGap ?? a.angle },
    ];
    const scale = multiply(p.scale, exact(!isSum && a.name === 'cos' ? -2 : 2));
    return productShown({ scale, waves }, given, context);
  },
);

export const inSineAndCosine = rewriting(
  'inSineAndCosine',
  { en: '{0} by sines and cosines', pt: '{0} em senos e cossenos', es: '{0} en senos y cosenos' },
  (given, context) => {
    const result = toExpression(withAnglesOpened(exactly(given, context), 'cos', true));
    return anglesIn(result).every(({ kind }) => kind === 'symbol')
      ? result
      : fail('unsupported', 'an angle could not be opened');
  },
);

export const withPowersReduced = rewriting(
  'powerReduction',
  { en: '{0} with no powers', pt: '{0} sem potências', es: '{0} sin potencias' },
  (given, context) => {
    const { top, bottom } = asFraction(exactly(given, context));
    return toSingleFraction(divide(withProductsAsSums(top), withProductsAsSums(bottom)));
  },
);

/** The value of a product, by way of the sum that it equals. */
export const productEvaluated = defineOperation({
  name: 'productEvaluated',
  takes: [unevaluated],
  solve: ([product], context) =>
    scalar(valueOfKind('written')(productAsSum(product), context).shown),
  check: ([product], { plain }, context) => sameValue(product, plain, context),
  wording: inNotation('{0}'),
});
