import {
  asRational,
  binary,
  call,
  contains,
  decimalText,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  floor,
  isBinary,
  isWhole,
  literal,
  magnitude,
  type Rational,
  rational,
  relation,
  signedNumerator,
  sumOf,
  terminatingPlaces,
  toExpression,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { anyScalar } from '../../core/resolve.js';
import { meeting, pureNumber, smallCount, unevaluated, wholeNumber } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import type { Check } from '../../steps/step.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { distinctValues } from '../../values/members.js';
import { folded, IT } from '../../values/terms.js';
import { refuseKind, type Scalar, scalar, scalarOf, type Tuple } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { wholeProperty } from '../integers/properties.js';
import { withPowersReduced } from '../integers/remainders.js';

/** 101 in binary is 5, 0.999… is 1, and 2.0 is 2. */
function hasOtherDigits(node: Expr): boolean {
  if (node.kind !== 'number' || !node.spelling) return false;
  const { radix, style } = node.spelling;
  const endsInNines = style === 'repeating' && terminatingPlaces(node.value) !== undefined;
  return radix !== undefined || endsInNines || (style === 'decimal' && isWhole(node.value));
}

/** A number in base ten, whose digits are those that its value has. */
const decimalNumber: Taker<Scalar> = (term, context) => {
  // In "the digits of 15 in binary", the form is likelier to be the number's than the answer's.
  if (context.asked.use('radix') ?? context.asked.use('forms') ?? context.asked.use('rounding')) {
    fail('unsupported', 'the form may be that of the number whose digits are asked for');
  }
  const value = anyScalar(term, context);
  if (contains(value.plain, hasOtherDigits)) {
    fail('unsupported', 'the numeral does not have the digits that its value has in base ten');
  }
  return value.kind === 'real' ? value : refuseKind(value, 'a number in base ten');
};

/** A number with the same digits up to `place`. A remainder keeps them only if nothing is negative. */
function withSameEnding(number: Expr, place: Rational, context: Context): Expr {
  const mayBeNegative = contains(number, (part) => part.kind === 'negate' || isBinary(part, '-'));
  const canReduce = place.gte(1) && !mayBeNegative;
  return call(
    'abs',
    canReduce ? withPowersReduced(number, signedNumerator(place) * 10n, context) : number,
  );
}

const placeOf: Taker<Rational> = (term, context) =>
  asRational(pureNumber(term, context).value) ?? fail('unsupported', 'a place is needed');

/** The second route: the number is written out, and the digit is read off. */
function showsDigit(number: Expr, place: Rational, digit: Expr, context: Context): Check {
  const shifted = floor(
    divide(checked(withSameEnding(number, place, context), context), exact(place)),
  );
  return agree(digit, literal(BigInt(String(shifted).slice(-1))), context) && CHECKED.byDefinition;
}

function digitIn(number: Expr, place: Rational, context: Context): Scalar {
  const shifted = call(
    'floor',
    binary(withSameEnding(number, place, context), '/', literal(place)),
  );
  return scalar(call('mod', shifted, literal(10)));
}

export const digitAt = defineOperation({
  name: 'digitAt',
  takes: [decimalNumber, placeOf],
  solve: ([{ plain }, place], context) => digitIn(plain, place, context),
  check: ([number, place], { plain }, context) => showsDigit(number.plain, place, plain, context),
  wording: {
    en: 'the digit of {0} in the place of {1}',
    pt: 'o algarismo de {0} na ordem de {1}',
    es: 'la cifra de {0} en el lugar de {1}',
  },
});

/** Unlike the units digit, this is defined here only for a whole number. */
export const lastDigit = defineOperation({
  name: 'lastDigit',
  takes: [decimalNumber],
  solve: ([{ plain }], context) =>
    scalar(call('mod', withSameEnding(plain, rational(1), context), literal(10))),
  check: ([number], { plain }, context) => showsDigit(number.plain, rational(1), plain, context),
  wording: {
    en: 'the last digit of {0}',
    pt: 'o último algarismo de {0}',
    es: 'la última cifra de {0}',
  },
});

/** What one digit of a written number is worth: the 7 of 4,725 is 700. */
export const digitWorth = defineOperation({
  name: 'digitWorth',
  takes: [decimalNumber, smallCount],
  solve([{ plain }, digit]) {
    const places = plain.kind === 'number' ? terminatingPlaces(plain.value) : undefined;
    if (plain.kind !== 'number' || places === undefined)
      return fail('unsupported', 'a numeral is needed');
    const digits = decimalText(plain.value, places).replace('.', '');
    const position = digits.indexOf(String(digit));
    if (digit < 1 || digit > 9 || position < 0 || position !== digits.lastIndexOf(String(digit))) {
      return fail('unsupported', 'the digit does not occur exactly once');
    }
    return scalar(
      binary(
        literal(digit),
        '*',
        binary(literal(10), '^', literal(digits.length - places - position - 1)),
      ),
    );
  },
  check([number, digit], { plain }, context) {
    const place = asRational(exactly(plain, context))?.div(digit);
    return place !== undefined && showsDigit(number.plain, place, literal(digit), context);
  },
  wording: {
    en: 'the value of the digit {1} in {0}',
    pt: 'o valor do algarismo {1} em {0}',
    es: 'el valor de la cifra {1} en {0}',
  },
});

function digitsBy(isDistinct: boolean, wording: Worded) {
  return defineOperation({
    name: 'digits',
    takes: [
      (term, context) => wholeNumber(decimalNumber(term, context).plain, context),
      unevaluated,
    ],
    solve([number, properties], context): Tuple {
      const all = [...String(magnitude(number))];
      const digits = (isDistinct ? [...new Set(all)] : all).map((digit) => exact(Number(digit)));
      return { kind: 'list', parts: meeting(properties, digits, context).map(scalarOf) };
    },
    check([number, properties], { parts }, context) {
      const peeled: Exact[] = [];
      for (let rest = magnitude(number); rest > 0n || peeled.length === 0; rest /= 10n)
        peeled.push(exact(rest % 10n));
      const expected = meeting(properties, isDistinct ? distinctValues(peeled) : peeled, context);
      const total = folded(
        '+',
        parts.map(({ plain }) => plain),
      );
      return (
        expected.length === parts.length &&
        agree(total, toExpression(sumOf(expected)), context) &&
        CHECKED.byCounting
      );
    },
    describesMembers: true,
    wording,
  });
}

export const digitsOf = digitsBy(false, {
  en: 'the digits of {0} [{1}]',
  pt: 'os algarismos de {0} [{1}]',
  es: 'las cifras de {0} [{1}]',
});
export const distinctDigitsOf = digitsBy(true, {
  en: 'the distinct digits of {0} [{1}]',
  pt: 'os algarismos distintos de {0} [{1}]',
  es: 'las cifras distintas de {0} [{1}]',
});

/** Numbers of so many digits. Whether 0 has one, and whether negatives count, is left open. */
export function havingDigits(length: number): Expr {
  const [low, high] = [10n ** BigInt(length - 1), 10n ** BigInt(length)];
  const countsZero = ({ choose }: Context) =>
    length === 1 && choose('0 may count as a one-digit number or not', [true, false]);
  const property = wholeProperty({
    name: 'hasDigits',
    test: (n, context) =>
      n === 0n ? countsZero(context) : String(nonNegative(n)).length === length,
    confirm: (n, context) => (n === 0n ? countsZero(context) : n >= low && n < high),
    bounds: (unknown) => [
      relation(unknown, '≥', literal(length === 1 ? 0n : low)),
      relation(unknown, '<', literal(high)),
    ],
    wording: {
      en: `{0} has ${length} digits`,
      pt: `{0} tem ${length} algarismos`,
      es: `{0} tiene ${length} cifras`,
    },
  });
  return property(IT);
}

const nonNegative = (n: bigint) =>
  n < 0n ? fail('unsupported', 'the digits of a negative number are not covered') : n;

export const hasDistinctDigits = wholeProperty({
  name: 'hasDistinctDigits',
  test: (n) => new Set(String(nonNegative(n))).size === String(n).length,
  confirm: (n) => !/(\d).*\1/.test(String(n)),
  wording: {
    en: 'the digits of {0} are distinct',
    pt: 'os algarismos de {0} são distintos',
    es: 'las cifras de {0} son distintas',
  },
});
