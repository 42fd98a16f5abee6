import {
  binary,
  call,
  constant,
  type Expr,
  literal,
  negate,
  symbol,
} from '../notation/expression.js';
import {
  asFraction,
  asInteger,
  asRational,
  asTerm,
  exact,
  fromPolynomial,
  multiply,
  sumOf,
} from './exact.js';
import type { Atom, Exact, Factor, Polynomial, Term } from './normal-form.js';
import {
  atomsOf,
  contentOf,
  exponentOf,
  isUnity,
  monomial,
  reciprocalFactors,
} from './polynomial.js';
import { HALF, isNegative, isOne, rational, type Rational, ZERO } from './rational.js';

/** Writes a value as a textbook would: highest power first, roots gathered, one fraction bar. */
export function toExpression(value: Exact): Expr {
  const isPlainSum = isUnity(value.denominator) && !isSurdOverOneDenominator(value.numerator);
  return isPlainSum ? sumExpression(value.numerator) : toSingleFraction(value);
}

/** Everything over one denominator, if there is any. */
export function toSingleFraction(value: Exact): Expr {
  const scale = exact(contentOf(value.numerator.map((term) => term.coefficient)).d);
  const { top, bottom } = asFraction(value);
  const [above, below] = [multiply(top, scale).numerator, multiply(bottom, scale).numerator];
  return isUnity(below)
    ? sumExpression(above)
    : binary(sumExpression(above), '/', sumExpression(below));
}

/** (1 + √5)/2 reads better than 1/2 + √5/2. */
function isSurdOverOneDenominator(sum: Polynomial): boolean {
  const shared = sum[0]?.coefficient.d ?? 1n;
  const isSurd = atomsOf(sum).every(
    (atom) => atom.kind === 'radical' && atom.variables.length === 0,
  );
  return (
    sum.length > 1 && shared > 1n && isSurd && sum.every((term) => term.coefficient.d === shared)
  );
}

function sumExpression(sum: Polynomial): Expr {
  const [first, ...rest] = inReadingOrder(sum);
  if (!first) return literal(0);
  const signed = (term: Term) => (isNegative(term.coefficient) ? '-' : '+');
  const opening = signed(first) === '-' ? negate(termSize(first)) : termSize(first);
  return rest.reduce((left, term) => binary(left, signed(term), termSize(term)), opening);
}

function inReadingOrder(sum: Polynomial): Term[] {
  const varying = atomsOf(sum)
    .filter((atom) => atom.variables.length > 0)
    .sort((a, b) => rankOf(a) - rankOf(b) || (a.key < b.key ? -1 : 1));
  const degree = (term: Term) =>
    varying.reduce((total, atom) => total.add(exponentOf(term, atom)), ZERO);
  const isImaginary = (term: Term) =>
    Number(term.factors.some(({ atom }) => atom.kind === 'imaginary'));
  const byExponents = (a: Term, b: Term) =>
    varying.map((atom) => exponentOf(b, atom).compare(exponentOf(a, atom))).find(Boolean) ?? 0;
  return [...sum].sort(
    (a, b) => degree(b).compare(degree(a)) || byExponents(a, b) || isImaginary(a) - isImaginary(b),
  );
}

const KIND_ORDER: Atom['kind'][] = [
  'pi',
  'imaginary',
  'symbol',
  'radical',
  'exp',
  'function',
  'unit',
];
const rankOf = (atom: Atom) => KIND_ORDER.indexOf(atom.kind);

/** The term without its sign. */
function termSize({ coefficient, factors }: Term): Expr {
  const ordered = [...factors].sort((a, b) => rankOf(a.atom) - rankOf(b.atom));
  const isPrimeRoot = ({ atom }: Factor) =>
    atom.kind === 'radical' && integerUnder(atom) !== undefined;
  const plain = ordered.filter((factor) => !isPrimeRoot(factor) && factor.atom.kind !== 'exp');
  const above = [
    ...primeRoots(ordered.filter(isPrimeRoot)),
    ...plain.filter(({ exponent }) => !isNegative(exponent)).map(factorExpression),
    ...exponentials(ordered.filter(({ atom }) => atom.kind === 'exp')),
  ];
  const below = reciprocalFactors(plain.filter(({ exponent }) => isNegative(exponent))).map(
    factorExpression,
  );
  if (above.length + below.length === 0) return literal(coefficient.abs());
  const top = product(coefficient.n, above);
  return coefficient.d === 1n && below.length === 0
    ? top
    : binary(top, '/', product(coefficient.d, below));
}

function product(whole: bigint, factors: Expr[]): Expr {
  const all = whole === 1n && factors.length > 0 ? factors : [literal(whole), ...factors];
  return all.reduce((left, right) => binary(left, '*', right));
}

const integerUnder = (atom: Atom) => atom.argument && asInteger(atom.argument);

/** √2 · √3 as √6, and 2^(2/3) as the cube root of 4. */
function primeRoots(factors: Factor[]): Expr[] {
  const radicands = new Map<bigint, bigint>();
  const awkward = factors.filter(({ exponent }) => exponent.d > 12n);
  for (const { atom, exponent } of factors.filter((factor) => !awkward.includes(factor))) {
    radicands.set(
      exponent.d,
      (radicands.get(exponent.d) ?? 1n) * (integerUnder(atom) ?? 1n) ** exponent.n,
    );
  }
  const roots = [...radicands].map(([degree, radicand]) =>
    raised(literal(radicand), rational(1n, degree)),
  );
  return [...roots, ...awkward.map(factorExpression)];
}

/** One power of e, and one of each base such as the 2 in 2^x. */
function exponentials(factors: Factor[]): Expr[] {
  const powers = new Map<string, { base: Expr; exponents: Exact[] }>();
  for (const { atom, exponent } of factors) {
    const { key, base, rest } = splitOffBase(atom.argument ?? exact(1));
    const entry = powers.get(key) ?? { base, exponents: [] };
    entry.exponents.push(multiply(rest, exact(exponent)));
    powers.set(key, entry);
  }
  return [...powers.values()].map(({ base, exponents }) => {
    const total = sumOf(exponents);
    return asRational(total)?.equals(1) ? base : binary(base, '^', toExpression(total));
  });
}

function splitOffBase(exponent: Exact): { key: string; base: Expr; rest: Exact } {
  const term = asTerm(exponent);
  const log = term?.factors.find(({ atom, exponent: own }) => atom.name === 'ln' && isOne(own));
  if (!term || !log?.atom.argument) return { key: 'e', base: constant('e'), rest: exponent };
  const rest = monomial(
    term.coefficient,
    term.factors.filter((factor) => factor !== log),
  );
  return { key: log.atom.key, base: toExpression(log.atom.argument), rest: fromPolynomial(rest) };
}

function factorExpression({ atom, exponent }: Factor): Expr {
  return raised(atomExpression(atom), exponent);
}

function raised(base: Expr, exponent: Rational): Expr {
  if (isOne(exponent)) return base;
  return exponent.equals(HALF) ? call('sqrt', base) : binary(base, '^', literal(exponent));
}

function atomExpression({ kind, name, argument }: Atom): Expr {
  if (argument)
    return kind === 'radical' ? toExpression(argument) : call(name, toExpression(argument));
  if (kind === 'symbol') return symbol(name);
  return kind === 'unit' ? { kind, name } : constant(kind === 'pi' ? 'pi' : 'i');
}
