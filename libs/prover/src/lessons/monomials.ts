import {
  type Expr,
  factorize,
  gcd,
  isNegative,
  isWhole,
  lcm,
  literal,
  type Rational,
  rational,
} from '@quaestio/math';
import { hasSymbol, nameOf } from '../values/terms.js';
import { lookOf } from './board.js';
import {
  isSum,
  numberOf,
  over,
  powerOf,
  productOfFactors,
  rootOf,
  sumOfTerms,
  toThe,
  withSign,
  writtenNumber,
} from './shapes.js';

/** A number times powers. A base stays as it was written, be it a letter, a root or a bracket. */
export interface Monomial {
  coefficient: Rational;
  /** By the look of the base. */
  powers: ReadonlyMap<string, { base: Expr; exponent: Rational }>;
}

const ZERO = rational(0);
const ONE = rational(1);

export const constantMonomial = (coefficient: Rational): Monomial => ({
  coefficient,
  powers: new Map(),
});

export function monomialOf(expr: Expr): Monomial {
  if (expr.kind === 'number') return constantMonomial(expr.value);
  if (expr.kind === 'negate') return scaled(monomialOf(expr.operand), ONE.neg());
  if (expr.kind === 'binary' && expr.operator === '*')
    return times(monomialOf(expr.left), monomialOf(expr.right));
  if (expr.kind === 'binary' && expr.operator === '/')
    return dividedBy(monomialOf(expr.left), monomialOf(expr.right));
  const power = powerOf(expr);
  const exponent = numberOf(power.exponent);
  const factor = exponent ? { base: power.base, exponent } : { base: expr, exponent: ONE };
  return { coefficient: ONE, powers: new Map([[lookOf(factor.base), factor]]) };
}

export const scaled = ({ coefficient, powers }: Monomial, factor: Rational): Monomial => ({
  coefficient: coefficient.mul(factor),
  powers,
});

type Merge = (a: Rational, b: Rational) => Rational;

function mergedPowers(a: Monomial, b: Monomial, merge: Merge): Monomial['powers'] {
  const merged = [...new Map([...a.powers, ...b.powers])].map(([key, { base }]) => {
    const exponent = merge(
      a.powers.get(key)?.exponent ?? ZERO,
      b.powers.get(key)?.exponent ?? ZERO,
    );
    return [key, { base, exponent }] as const;
  });
  return new Map(merged.filter(([, { exponent }]) => exponent.n !== 0n));
}

export const times = (a: Monomial, b: Monomial): Monomial => ({
  coefficient: a.coefficient.mul(b.coefficient),
  powers: mergedPowers(a, b, (p, q) => p.add(q)),
});

export const dividedBy = (a: Monomial, b: Monomial): Monomial => ({
  coefficient: a.coefficient.mul(rational(b.coefficient.s * b.coefficient.d, b.coefficient.n)),
  powers: mergedPowers(a, b, (p, q) => p.sub(q)),
});

export const commonDivisor = (a: Monomial, b: Monomial): Monomial => ({
  coefficient: rational(
    gcd(a.coefficient.n, b.coefficient.n),
    lcm(a.coefficient.d, b.coefficient.d),
  ),
  powers: mergedPowers(a, b, (p, q) => (p.lt(q) ? p : q)),
});

export const commonMultiple = (a: Monomial, b: Monomial): Monomial => ({
  coefficient: rational(lcm(a.coefficient.n, b.coefficient.n)),
  powers: mergedPowers(a, b, (p, q) => (p.gt(q) ? p : q)),
});

export const isOne = ({ coefficient, powers }: Monomial): boolean =>
  powers.size === 0 && coefficient.equals(1);

export const hasDenominator = ({ coefficient, powers }: Monomial): boolean =>
  !isWhole(coefficient) || [...powers.values()].some(({ exponent }) => isNegative(exponent));

/** The largest monomial whose power of this index divides the given one, and that power. */
export function perfectPart({ coefficient, powers }: Monomial, index: bigint) {
  const wholePart = (size: bigint) =>
    factorize(size).reduce((part, [prime, count]) => part * prime ** (BigInt(count) / index), 1n);
  const number = rational(wholePart(coefficient.n), wholePart(coefficient.d));
  const raisedTo = (times: bigint): Monomial => ({
    coefficient: rational(number.n ** times, number.d ** times),
    powers: new Map(
      [...powers]
        .filter(([, { exponent }]) => isWhole(exponent) && !isNegative(exponent))
        .filter(([, { exponent }]) => exponent.n >= index)
        .map(([key, { base, exponent }]) => [
          key,
          { base, exponent: rational((exponent.n / index) * times) },
        ]),
    ),
  });
  return { root: raisedTo(1n), power: raisedTo(index) };
}

/** Like terms have the same kind. */
export const kindOf = ({ powers }: Monomial): string =>
  [...powers]
    .map(([key, { exponent }]) => `(${key})^${exponent.toFraction()}`)
    .sort()
    .join();

/** Numbers come first, then letters, then brackets and functions, and units last. */
function rankOf(base: Expr): number {
  if (base.kind === 'unit') return 5;
  if (base.kind === 'symbol') return 2;
  if (isSum(base)) return 3;
  if (hasSymbol(base)) return 4;
  return rootOf(base) || base.kind === 'number' ? 0 : 1;
}

const alphabetically = (a: string, b: string) => Number(a > b) - Number(a < b);

export function writtenMonomial({ coefficient, powers }: Monomial, usesDecimals = false): Expr {
  const number = writtenNumber(coefficient.abs(), usesDecimals);
  if (powers.size === 0 || coefficient.n === 0n) return withSign(isNegative(coefficient), number);
  const ordered = [...powers.values()].sort(
    (a, b) => rankOf(a.base) - rankOf(b.base) || alphabetically(nameOf(a.base), nameOf(b.base)),
  );
  const side = (isBelow: boolean, whole: Expr) =>
    productOfFactors([
      whole,
      ...ordered
        .filter(({ exponent }) => isNegative(exponent) === isBelow)
        .map(({ base, exponent }) => toThe(base, literal(exponent.abs()))),
    ]);
  const isDecimal = number.kind === 'number' && number.spelling !== undefined;
  const top = side(false, isDecimal ? number : literal(coefficient.n));
  const bottom = side(true, literal(isDecimal ? 1n : coefficient.d));
  return withSign(isNegative(coefficient), over(top, bottom));
}

/** The sum with its like terms added up, each kind where it first stood. */
export function collected(terms: readonly Expr[], usesDecimals = false): Expr {
  const totals = new Map<string, Monomial>();
  for (const monomial of terms.map(monomialOf)) {
    const kind = kindOf(monomial);
    const coefficient = monomial.coefficient.add(totals.get(kind)?.coefficient ?? ZERO);
    totals.set(kind, { ...monomial, coefficient });
  }
  const left = [...totals.values()].filter(({ coefficient }) => coefficient.n !== 0n);
  return sumOfTerms(left.map((monomial) => writtenMonomial(monomial, usesDecimals)));
}

/** Items that share a key, in the order in which each key first appears. */
export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}
