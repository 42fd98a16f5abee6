import {
  asInteger,
  call,
  confirmsPrimality,
  divide,
  type Expr,
  factorize,
  fail,
  integerRoot,
  isComplex,
  isConstant,
  isPrime,
  isZero,
  literal,
  magnitude,
  relation,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { type Applier, defineOperation } from '../../core/operation.js';
import { pureNumber, type Worked } from '../../core/takers.js';
import {
  dividePolynomials,
  isPolynomial,
  requireWholeDivision,
} from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import type { Named } from '../../steps/worded.js';
import { agree } from '../../values/evaluation.js';
import { mentions, nameOf } from '../../values/terms.js';
import { truth } from '../../values/value.js';
import type { Worded } from '../../words/word.js';

interface WholeProperty extends Named {
  test(n: bigint, context: Context): boolean;
  /** The same verdict by another route. */
  confirm(n: bigint, context: Context): boolean;
  checked?: Worded;
  /** What it also says of the size of a number. */
  bounds?: (unknown: Expr) => Expr[];
  /** A fraction may be said to have it too, so it is not simply false of one. */
  isOpenForFractions?: true;
}

/** A property that only whole numbers have. */
export function wholeProperty(property: WholeProperty): Applier<[Expr]> {
  const { name, wording, bounds } = property;
  return defineOperation({
    name,
    takes: [pureNumber],
    solve([{ value }], context) {
      if (!isConstant(value)) return truth(undefined);
      const n = asInteger(value);
      if (n !== undefined) return truth(property.test(n, context));
      if (property.isOpenForFractions)
        fail('unsupported', 'a fraction may count as a perfect power or not');
      return truth(false);
    },
    check([{ value, plain }], verdict, context) {
      const n = asInteger(value);
      if (n !== undefined)
        return (
          property.confirm(n, context) === verdict.holds &&
          (property.checked ?? CHECKED.byDefinition)
        );
      const isOffTheIntegers =
        !isConstant(value) ||
        isComplex(value) ||
        !agree(call('round', plain, literal(1)), plain, context);
      return isOffTheIntegers && CHECKED.eachStep;
    },
    condition: {
      wholeBounds: ([subject], unknown) =>
        subject && nameOf(subject) === nameOf(unknown) ? (bounds?.(unknown) ?? []) : undefined,
    },
    wording,
  });
}

const fromZero = (unknown: Expr) => [relation(unknown, '≥', literal(0))];
const endsInEvenDigit = (n: bigint) => /[02468]$/.test(String(n));
const hasSign = (n: bigint) => String(n).startsWith('-');

export const isInteger = wholeProperty({
  name: 'isInteger',
  test: () => true,
  confirm: (n) => /^-?\d+$/.test(String(n)),
  wording: { en: '{0} is an integer', pt: '{0} é inteiro', es: '{0} es entero' },
});

const zeroIsNatural = ({ choose }: Context) =>
  choose('0 may count as a natural number or not', [true, false]);

export const isNatural = wholeProperty({
  name: 'isNatural',
  test: (n, context) => n > 0n || (n === 0n && zeroIsNatural(context)),
  confirm: (n, context) => (String(n) === '0' ? zeroIsNatural(context) : !hasSign(n)),
  bounds: fromZero,
  wording: { en: '{0} is natural', pt: '{0} é natural', es: '{0} es natural' },
});

const lowestWhole = ({ choose }: Context) =>
  choose('whole numbers may include 0 and the negatives or not', [0, -Infinity, 1]);

export const isWholeNumber = wholeProperty({
  name: 'isWhole',
  test: (n, context) => n > 0n || n >= lowestWhole(context),
  confirm: (n, context) => (!hasSign(n) && n !== 0n) || Number(n) >= lowestWhole(context),
  bounds: fromZero,
  wording: {
    en: '{0} is a whole number',
    pt: '{0} é inteiro não negativo',
    es: '{0} es entero no negativo',
  },
});

export const isEven = wholeProperty({
  name: 'isEven',
  test: (n) => n % 2n === 0n,
  confirm: endsInEvenDigit,
  wording: { en: '{0} is even', pt: '{0} é par', es: '{0} es par' },
});

export const isOdd = wholeProperty({
  name: 'isOdd',
  test: (n) => n % 2n !== 0n,
  confirm: (n) => !endsInEvenDigit(n),
  wording: { en: '{0} is odd', pt: '{0} é ímpar', es: '{0} es impar' },
});

const PRIMALITY: Worded = {
  en: 'Primality was proved by two different methods.',
  pt: 'A primalidade foi provada por dois métodos diferentes.',
  es: 'La primalidad se demostró con dos métodos distintos.',
};

/** The number whose primality decides, or 0 if a negative one is not to count. */
const sizeToTest = (n: bigint, { choose }: Context) =>
  n < 0n && !choose('negative numbers may count as primes or not', [false, true])
    ? 0n
    : magnitude(n);

/** The second route takes a claim, so it is asked about the likelier one first. */
function isPrimeByOtherRoute(n: bigint): boolean {
  const claim = isPrime(n);
  return confirmsPrimality(n, claim) ? claim : !claim;
}

export const isPrimeNumber = wholeProperty({
  name: 'isPrime',
  test: (n, context) => isPrime(sizeToTest(n, context)),
  confirm: (n, context) => isPrimeByOtherRoute(sizeToTest(n, context)),
  checked: PRIMALITY,
  bounds: fromZero,
  wording: { en: '{0} is prime', pt: '{0} é primo', es: '{0} es primo' },
});

export const isComposite = wholeProperty({
  name: 'isComposite',
  test: (n, context) => sizeToTest(n, context) > 1n && !isPrime(magnitude(n)),
  confirm: (n, context) => sizeToTest(n, context) >= 2n && !isPrimeByOtherRoute(magnitude(n)),
  checked: PRIMALITY,
  bounds: fromZero,
  wording: { en: '{0} is composite', pt: '{0} é composto', es: '{0} es compuesto' },
});

function perfectPower(name: string, degree: bigint, wording: Worded) {
  const counts = (n: bigint, { choose }: Context) =>
    n === 0n
      ? choose('0 may count as a perfect power or not', [true, false])
      : n > 0n || degree % 2n === 1n;
  return wholeProperty({
    name,
    test: (n, context) =>
      counts(n, context) && integerRoot(magnitude(n), degree) ** degree === magnitude(n),
    confirm: (n, context) =>
      counts(n, context) &&
      (n === 0n || factorize(magnitude(n)).every(([, times]) => times % Number(degree) === 0)),
    bounds: degree === 2n ? fromZero : undefined,
    isOpenForFractions: true,
    wording,
  });
}

export const isPerfectSquare = perfectPower('isSquare', 2n, {
  en: '{0} is a perfect square',
  pt: '{0} é um quadrado perfeito',
  es: '{0} es un cuadrado perfecto',
});
export const isPerfectCube = perfectPower('isCube', 3n, {
  en: '{0} is a perfect cube',
  pt: '{0} é um cubo perfeito',
  es: '{0} es un cubo perfecto',
});

const areFormulas = (a: Worked, b: Worked) => !isConstant(a.value) && !isConstant(b.value);

export const divides = defineOperation({
  name: 'divides',
  takes: [pureNumber, pureNumber],
  solve([small, large], context) {
    if (areFormulas(small, large) && small.plain.kind !== 'symbol' && context.facts.length === 0) {
      requireWholeDivision(large.value, small.value);
      return truth(isZero(dividePolynomials(large.value, small.value).remainder));
    }
    if (!isConstant(small.value) || !isConstant(large.value)) return truth(undefined);
    const [divisor, multiple] = [asInteger(small.value), asInteger(large.value)];
    if (!divisor || multiple === undefined)
      fail('unsupported', 'divisibility needs whole numbers and a divisor other than 0');
    return truth(multiple % divisor === 0n);
  },
  check([small, large], verdict, context) {
    if (verdict.holds === undefined) return CHECKED.eachStep;
    const share = divide(large.value, small.value);
    if (areFormulas(small, large)) return isPolynomial(share) === verdict.holds && CHECKED.product;
    return (
      agree(call('mod', large.plain, call('abs', small.plain)), literal(0), context) ===
        verdict.holds && CHECKED.numerically
    );
  },
  condition: {
    wholeBounds: (operands, unknown) =>
      operands.some((one) => mentions(one, unknown)) ? [] : undefined,
  },
  wording: { en: '{0} divides {1}', pt: '{0} divide {1}', es: '{0} divide a {1}' },
});
