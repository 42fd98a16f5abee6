import {
  confirmsFactorization,
  contains,
  divisors,
  type Expr,
  type ExprOf,
  factorize,
  fail,
  gcd,
  isCall,
  literal,
  magnitude,
} from '@quaestio/verifier/internal';
import { IT } from '../../reading/clause.js';
import { folded, raised } from '../arithmetic.js';
import { argument, type Context, smallNumber } from '../context.js';
import { integerOf } from '../values.js';

export function provedFactors(n: bigint, { working }: Context): [bigint, number][] {
  if (n < 1n) fail('unsupported', 'only a positive whole number is factored');
  const factors = factorize(n);
  if (!confirmsFactorization(n, factors)) fail('unsupported', 'the factors did not multiply back');
  working.step(() => `${n} = ${working.show(powerProduct(factors))}`);
  working.check('checkedProduct');
  return factors;
}

export function divisorsOf(
  source: ExprOf<'call'>,
  properties: Expr[],
  repeatsMatter: boolean,
  context: Context,
): bigint[] {
  const n = source.args.map((number) => integerOf(number, context)).reduce((a, b) => gcd(a, b));
  const factors = provedFactors(n, context);
  if (properties.some((property) => isCall(property, 'prime'))) {
    const repeats =
      repeatsMatter &&
      factors.some(([, times]) => times > 1) &&
      context.choose('a repeated prime factor may count once or more', [false, true]);
    return factors.flatMap(([prime, times]) => Array<bigint>(repeats ? times : 1).fill(prime));
  }
  const positive = divisors(n);
  const mentionsSign = properties.some(
    (property) =>
      isCall(property, 'integer') ||
      (property.kind === 'relation' &&
        property.comparators[0] === '<' &&
        smallNumber(property.operands[1] ?? IT) <= 0),
  );
  const withNegatives =
    mentionsSign && context.choose('divisors may include the negative ones or not', [true, false]);
  return withNegatives
    ? [...positive.toReversed().map((divisor) => -divisor), ...positive]
    : positive;
}

export function digitsOf(source: ExprOf<'call'>, isDistinct: boolean, context: Context): bigint[] {
  if (
    contains(
      argument(source, 0),
      (node) => node.kind === 'number' && node.spelling?.radix !== undefined,
    )
  ) {
    fail('unsupported', 'the digits of a number in another base are not covered');
  }
  const digits = [...String(magnitude(integerOf(argument(source, 0), context)))].map(BigInt);
  return isDistinct ? [...new Set(digits)] : digits;
}

export function powerProduct(factors: readonly [bigint, number][]): Expr {
  return folded(
    '*',
    factors.map(([prime, times]) => raised(literal(prime), times)),
  );
}
