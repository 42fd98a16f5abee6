import {
  asInteger,
  asRational,
  binary,
  call,
  childrenOf,
  confirmsFactorization,
  confirmsPrimality,
  divisors,
  evaluate,
  exact,
  type Expr,
  factorize,
  fail,
  gcd,
  isPrime,
  itemAt,
  lcm,
  literal,
  print,
  withoutSign,
} from '@quaestio/math';
import { productSolution, writtenFactors } from '../../answers/products.js';
import type { Context } from '../../core/context.js';
import { applies, defineOperation, type Taker } from '../../core/operation.js';
import {
  givesBack,
  meeting,
  membersFor,
  unevaluated,
  wholeNumber,
  type Worked,
} from '../../core/takers.js';
import { propertiesOf } from '../../grammar/lists.js';
import { commonLesson } from '../../lessons/divisibility.js';
import { confirmsMembers, possibleValues } from '../../solving/possible-values.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { listed } from '../../values/members.js';
import { conjuncts, folded, isPlainFraction, IT, nameOf, raised } from '../../values/terms.js';
import { finiteSet, type NumberSet, scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { isEven, isInteger, isOdd, isPrimeNumber } from './properties.js';

type Factors = [prime: bigint, times: number][];

const powerProduct = (factors: Factors) =>
  folded(
    '*',
    factors.map(([prime, times]) => raised(literal(prime), times)),
  );

function factorsOf(n: bigint, context: Context): Factors {
  if (n < 1n) fail('unsupported', 'only a positive whole number is factored');
  const factors = factorize(n);
  const keeps = () => confirmsFactorization(n, factors) && CHECKED.product;
  context.working.rewrite(
    literal(n),
    { name: 'factorInteger', keeps },
    powerProduct(factors),
    context,
  );
  return factors;
}

export const primeFactorization = defineOperation({
  name: 'primeFactorization',
  takes: [wholeNumber],
  solve: ([n], context) =>
    n === 1n
      ? fail('undefined', '1 has no prime factors')
      : scalar(powerProduct(factorsOf(n, context))),
  check: ([n], { plain }, context) =>
    agree(plain, literal(n), context) &&
    writtenFactors(plain).every((factor) =>
      confirmsPrimality(asInteger(evaluate(factor)) ?? 0n, true),
    ) &&
    CHECKED.product,
  present: ({ plain }, context) =>
    productSolution(
      plain,
      (factors) => factors.every((factor) => isPrime(asInteger(factor) ?? 0n)),
      context,
    ),
  wording: {
    en: '{0} as a product of primes',
    pt: '{0} em fatores primos',
    es: '{0} en factores primos',
  },
});

const wholeNumbers: Taker<bigint[]> = (term, context) =>
  membersFor('counted')(term, context).map(({ plain }) => wholeNumber(plain, context));

function divisorsBy(isDistinct: boolean) {
  const candidates = (n: bigint, properties: Expr[], context: Context): bigint[] => {
    const factors = factorsOf(n, context);
    if (properties.some((property) => applies(property, isPrimeNumber))) {
      const mayRepeat =
        context.use === 'counted' && !isDistinct && factors.some(([, times]) => times > 1);
      const repeats =
        mayRepeat &&
        context.choose('a repeated prime factor may count once or more', [false, true]);
      return factors.flatMap(([prime, times]) => Array<bigint>(repeats ? times : 1).fill(prime));
    }
    const allowsNegatives = (property: Expr) =>
      applies(property, isInteger) ||
      (property.kind === 'relation' &&
        /[<≤]/.test(property.comparators.join()) &&
        /^(?:0$|-)/.test(print(itemAt(property.operands, -1))));
    const positive = divisors(n);
    const withNegatives =
      properties.some(allowsNegatives) &&
      context.choose('divisors may include the negative ones or not', [true, false]);
    return withNegatives
      ? [...positive.toReversed().map((divisor) => -divisor), ...positive]
      : positive;
  };
  return defineOperation({
    name: 'divisors',
    takes: [wholeNumbers, unevaluated],
    solve([numbers, properties], context) {
      if (numbers.some((n) => n < 1n))
        fail('unsupported', 'only the divisors of a positive number are covered');
      const found = candidates(numbers.reduce(gcd), conjuncts(properties), context);
      return finiteSet(
        meeting(
          properties,
          found.map((n) => exact(n)),
          context,
        ),
      );
    },
    check([numbers, properties], { members }) {
      const found = listed(members).map((value) => asInteger(value) ?? 0n);
      const eachDivides = found.every(
        (divisor) => divisor !== 0n && numbers.every((n) => n % divisor === 0n),
      );
      const expected = factorize(numbers.reduce(gcd)).reduce(
        (product, [, times]) => product * (times + 1),
        1,
      );
      return (
        eachDivides &&
        (conjuncts(properties).length > 0 || found.length === expected) &&
        CHECKED.byDefinition
      );
    },
    describesMembers: true,
    wording: {
      en: 'the divisors of {0} [{1}]',
      pt: 'os divisores de {0} [{1}]',
      es: 'los divisores de {0} [{1}]',
    },
  });
}

export const divisorsOf = divisorsBy(false);
export const distinctDivisorsOf = divisorsBy(true);

const gcdOf = (values: bigint[]) =>
  call('gcd', literal(0), ...values.map((value) => literal(value)));

export const greatestCommonDivisor = defineOperation({
  name: 'gcd',
  takes: [wholeNumbers],
  solve: ([numbers]) =>
    numbers.some(Boolean)
      ? scalar(literal(numbers.reduce(gcd, 0n)))
      : fail('undefined', 'every number divides 0'),
  check([numbers], { plain }, context) {
    const divisor = wholeNumber(plain, context);
    const isGreatest = () => agree(gcdOf(numbers.map((n) => n / divisor)), literal(1), context);
    return numbers.every((n) => n % divisor === 0n) && isGreatest() && CHECKED.byDefinition;
  },
  teach: ([numbers], { plain }, context) => commonLesson('gcd', numbers, plain, context),
  wording: { en: 'gcd({0})', pt: 'mdc({0})', es: 'mcd({0})' },
});

function leastMultiple(name: string, takes: Taker<bigint[]>, wording: Worded) {
  return defineOperation({
    name,
    takes: [takes],
    solve: ([numbers]) =>
      numbers.length > 0 && numbers.every(Boolean)
        ? scalar(literal(numbers.reduce(lcm, 1n)))
        : fail('unsupported', '0 has no least multiple'),
    check([numbers], { plain }, context) {
      const multiple = wholeNumber(plain, context);
      const isLeast = () => agree(gcdOf(numbers.map((n) => multiple / n)), literal(1), context);
      return numbers.every((n) => multiple % n === 0n) && isLeast() && CHECKED.byDefinition;
    },
    teach: ([numbers], { plain }, context) => commonLesson('lcm', numbers, plain, context),
    wording,
  });
}

export const leastCommonMultiple = leastMultiple('lcm', wholeNumbers, {
  en: 'lcm({0})',
  pt: 'mmc({0})',
  es: 'mcm({0})',
});

/** Of 2/4 and 1/3, the common denominator may be 12 as written or 6 in lowest terms. */
function denominatorOf({ plain, value }: Worked): bigint {
  const { d } = asRational(value) ?? fail('unsupported', 'a fraction is needed');
  const isAsWritten =
    !isPlainFraction(plain) ||
    print(withoutSign(itemAt(childrenOf(withoutSign(plain)), 1))) === String(d);
  return isAsWritten ? d : fail('unsupported', 'a fraction is not in lowest terms');
}

export const leastCommonDenominator = leastMultiple(
  'commonDenominator',
  (term, context) => {
    const denominators = membersFor('counted')(term, context).map(denominatorOf);
    // "The common denominator of 4 and 6" lists the denominators themselves.
    return denominators.some((one) => one > 1n)
      ? denominators
      : fail('unsupported', 'a fraction is needed');
  },
  {
    en: 'the least common denominator of {0}',
    pt: 'o menor denominador comum de {0}',
    es: 'el mínimo común denominador de {0}',
  },
);

function neighbour(name: string, offset: bigint, wording: Worded) {
  return defineOperation({
    name,
    takes: [wholeNumber],
    solve: ([n]) => scalar(binary(literal(n), offset > 0n ? '+' : '-', literal(1))),
    check: ([n], { plain }, context) =>
      givesBack(binary(plain, '-', literal(offset)), literal(n), context),
    wording,
  });
}

export const successor = neighbour('successor', 1n, {
  en: 'the successor of {0}',
  pt: 'o sucessor de {0}',
  es: 'el sucesor de {0}',
});
export const predecessor = neighbour('predecessor', -1n, {
  en: 'the predecessor of {0}',
  pt: 'o antecessor de {0}',
  es: 'el antecesor de {0}',
});

/** Every number of which the properties are true. */
export const numbersThat = defineOperation({
  name: 'numbers',
  takes: [unevaluated],
  solve([properties], context): NumberSet {
    const members = possibleValues(nameOf(IT), [properties], { ...context, domain: 'real' });
    // "From 10 to 2" counts down, and "less than 3 and greater than 7" means either.
    if (members.kind !== 'finite' && members.intervals.length === 0) {
      fail('unsupported', 'the bounds leave no room for any number');
    }
    return { kind: 'set', members };
  },
  check: ([properties], { members }, context) =>
    confirmsMembers(members, nameOf(IT), properties, context),
  describesMembers: true,
  wording: { en: 'the numbers n [{0}]', pt: 'os números n [{0}]', es: 'los números n [{0}]' },
});

/** "The integers" or "the odd numbers", which have no first and no last. */
export const isBareKind = (members: Expr): boolean =>
  applies(members, numbersThat) &&
  propertiesOf(members).every((one) => applies(one, isInteger, isEven, isOdd));
