// The product, quotient and power laws. As books do, they take every letter and factor to be positive.

import {
  absolute,
  add,
  asInteger,
  asRational,
  binary,
  call,
  childrenOf,
  constant,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  isBinary,
  isCall,
  isNegative,
  isZero,
  literal,
  mapChildren,
  multiply,
  nodesOf,
  print,
  rational,
  signOf,
  symbol,
  symbolsOf,
  toExpression,
  toSingleFraction,
} from '@quaestio/math';
import { defineWritten, withCoefficient, signedSum } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { unevaluated } from '../../core/takers.js';
import { factorPolynomial } from '../../solving/factoring.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, exactly } from '../../values/evaluation.js';
import { folded, hasSymbol, isConstantNamed } from '../../values/terms.js';
import type { Worded } from '../../words/word.js';

/** The base of a `log` that shows none. The laws hold whichever it is. */
const OPEN_BASE = symbol('base');

export const withOpenBase = (expr: Expr): Expr =>
  mapLogarithms(expr, (argument, base) => call('log', argument, base ?? OPEN_BASE));

/** Changes each `log`. `ln` is left as it is. */
export function mapLogarithms(
  expr: Expr,
  change: (argument: Expr, base: Expr | undefined) => Expr,
): Expr {
  const inner = mapChildren(expr, (child) => mapLogarithms(child, change));
  const [argument, base] = isCall(inner, 'log') ? childrenOf(inner) : [];
  return argument ? change(argument, base) : inner;
}

export interface Logarithm {
  argument: Expr;
  base: Expr;
}

export function asLogarithm(expr: Expr): Logarithm | undefined {
  const [argument, base = constant('e')] = isCall(expr, 'log', 'ln') ? childrenOf(expr) : [];
  return argument && { argument, base };
}

export function logarithmShown({ argument, base }: Logarithm): Expr {
  return isConstantNamed(base, 'e') ? call('ln', argument) : call('log', argument, base);
}

const withBaseHidden = (expr: Expr) =>
  mapLogarithms(expr, (argument, base) =>
    base && print(base) !== print(OPEN_BASE) ? call('log', argument, base) : call('log', argument),
  );

const allPositive = (expr: Expr, context: Context): Context => ({
  ...context,
  positive: new Set(symbolsOf(expr)),
});

/** A base with its exponent. */
type Power = [base: Expr, exponent: Exact];

/** A square hides the sign of its base, so (x − 5)² is positive where x − 5 is not. */
function requireSignKept(base: Expr): void {
  const keepsSign = (node: Expr) =>
    childrenOf(node).length === 0 || isBinary(node, '+', '*', '/', '^') || isCall(node, 'sqrt');
  if (!nodesOf(base).every(keepsSign)) fail('unsupported', 'a squared factor may be negative');
}

function powersIn(expr: Expr, exponent: Exact, context: Context): Power[] {
  const [first, second] = childrenOf(expr);
  const of = (part: Expr, times: Exact) => powersIn(part, multiply(exponent, times), context);
  if (first && isCall(expr, 'sqrt')) return of(first, exact(rational(1, 2)));
  if (first && second) {
    if (isCall(expr, 'root')) return of(first, divide(exact(1), exactly(second, context)));
    if (isBinary(expr, '^')) {
      const power = exactly(second, context);
      if ((asRational(power)?.n ?? 1n) % 2n === 0n) requireSignKept(first);
      return of(first, power);
    }
    if (isBinary(expr, '*', '/'))
      return [...of(first, exact(1)), ...of(second, exact(isBinary(expr, '*') ? 1 : -1))];
  }
  if (expr.kind === 'negate') fail('unsupported', 'a factor under the logarithm may be negative');
  return isBinary(expr, '+', '-') && hasSymbol(expr)
    ? factorsOfSum(expr, exponent, context)
    : [[expr, exponent]];
}

function factorsOfSum(sum: Expr, exponent: Exact, context: Context): Power[] {
  const { content, factors } = factorPolynomial(exactly(sum, context));
  if (factors.length === 1) return [[sum, exponent]];
  if (isNegative(content)) fail('unsupported', 'it is unclear which factors are positive');
  const written = factors.map(toExpression);
  const isRepeated = (factor: Expr) =>
    written.filter((other) => print(other) === print(factor)).length > 1;
  written.filter(isRepeated).forEach(requireSignKept);
  return [literal(content), ...written].map((factor) => [factor, exponent]);
}

function merged(powers: Power[]): Power[] {
  const byBase = new Map<string, Power>();
  for (const [base, exponent] of powers)
    byBase.set(print(base), [base, add(exponent, byBase.get(print(base))?.[1] ?? exact(0))]);
  return [...byBase.values()].filter(
    ([base, exponent]) => print(base) !== '1' && !isZero(exponent),
  );
}

function lawOperation(
  name: string,
  wording: Worded,
  rewrite: (given: Expr, context: Context) => Expr,
) {
  return defineWritten({
    name,
    takes: [unevaluated],
    solve: ([given], context) => rewrite(given, allPositive(given, context)),
    check: ([given], result, context) =>
      agree(given, result, allPositive(given, context)) && CHECKED.numerically,
    write: withBaseHidden,
    wording,
  });
}

export const expandedLogarithm = lawOperation(
  'expandLogarithm',
  { en: '{0}, expanded', pt: '{0}, desenvolvido', es: '{0}, desarrollado' },
  (given, context) => {
    const { argument, base } = asLogarithm(given) ?? fail('unsupported', 'one logarithm is needed');
    const terms: Expr[] = [];
    let worked = exact(0);
    for (const [factor, exponent] of merged(powersIn(argument, exact(1), context))) {
      if (print(base) === print(OPEN_BASE) && /^(?:10+|e|0\.0*1)$/.test(print(factor)))
        fail('unsupported', '"log" with no base may mean base 10 or base e');
      const own = logarithmShown({ argument: factor, base });
      const value = exactly(own, context);
      if (asRational(value)) worked = add(worked, multiply(exponent, value));
      else
        terms.push(
          isBinary(toExpression(exponent), '+', '-')
            ? binary(toExpression(exponent), '*', own)
            : withCoefficient(exponent, own),
        );
    }
    const sum = signedSum(isZero(worked) ? terms : [toExpression(worked), ...terms]);
    return print(sum) === print(given) ? fail('unsupported', 'there is nothing to expand') : sum;
  },
);

/** The sum as multiples of its logarithms, with what is left over. */
function multiplesIn(given: Expr, context: Context) {
  const logarithms: Logarithm[] = [];
  const asLetters = (node: Expr): Expr => {
    const found = asLogarithm(node);
    return found ? symbol(`log${logarithms.push(found)}`) : mapChildren(node, asLetters);
  };
  let rest = exactly(asLetters(given), context);
  const multiples = logarithms.map((logarithm, index) => {
    const [others = exact(0), times = exact(0), ...higher] = coefficientsIn(
      rest,
      `log${index + 1}`,
    );
    rest = others;
    return higher.length === 0 && asRational(times)
      ? { ...logarithm, times }
      : fail('unsupported', 'a sum of multiples of logarithms is needed');
  });
  return { multiples, rest };
}

function condensed(given: Expr, context: Context): Logarithm {
  const { multiples, rest } = multiplesIn(given, context);
  const { base } = multiples[0] ?? fail('unsupported', 'a logarithm is needed');
  if (multiples.some((other) => print(other.base) !== print(base)))
    fail('unsupported', 'the logarithms have different bases');
  if (!isZero(rest) && print(base) === print(OPEN_BASE))
    fail('unsupported', '"log" with no base may mean base 10 or base e');
  const powers = merged([
    [base, rest],
    ...multiples.map(({ argument, times }): Power => [argument, times]),
  ]);
  const [above = literal(1), below = literal(1)] = [1, -1].map((sign) =>
    folded(
      '*',
      powers
        .filter(([, times]) => signOf(times) === sign)
        .map(([factor, times]) =>
          asInteger(absolute(times)) === 1n
            ? factor
            : binary(factor, '^', toExpression(absolute(times))),
        ),
    ),
  );
  const product = print(below) === '1' ? above : binary(above, '/', below);
  const simplest = toSingleFraction(exactly(product, context));
  return {
    argument: nodesOf(simplest).length < nodesOf(product).length ? simplest : product,
    base,
  };
}

export const singleLogarithm = lawOperation(
  'condenseLogarithms',
  { en: '{0} as one logarithm', pt: '{0} como um só logaritmo', es: '{0} como un solo logaritmo' },
  (given, context) => logarithmShown(condensed(given, context)),
);
