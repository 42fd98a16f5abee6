// log 12 from log 2 and log 3, whose values are given as letters or as rounded decimals.

import {
  asRational,
  binary,
  call,
  childrenOf,
  constant,
  estimate,
  evaluate,
  exact,
  type Exact,
  type Expr,
  factorize,
  fail,
  isCall,
  itemAt,
  list,
  literal,
  print,
  type Rational,
  terminatingPlaces,
  toExpression,
  unless,
} from '@quaestio/math';
import { hasDecimals } from '../../answers/as-written.js';
import type { Goal } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { givesBack, unevaluated } from '../../core/takers.js';
import {
  allOf,
  conjuncts,
  folded,
  hasSymbol,
  isSpelled,
  nameOf,
  sidesOf,
} from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import { weightsFrom } from '../differential-equations/linear.js';
import { reduced } from '../linear-algebra/matrices.js';

interface GivenLogarithm {
  argument: Rational;
  value: Expr;
}

function asLogarithmOfNumber(node: Expr): { argument: Rational; base: Expr } | undefined {
  const [inside, base = constant('e')] = isCall(node, 'log', 'ln') ? childrenOf(node) : [];
  const argument =
    inside &&
    !hasSymbol(list([inside, base])) &&
    unless(['unsupported', 'undefined', 'notation'], () => asRational(evaluate(inside)));
  return argument && argument.gt(0) ? { argument, base } : undefined;
}

/** A decimal that is far from the logarithm shows that another base is meant. */
function requireNear(logarithm: Expr, value: Expr): void {
  if (value.kind !== 'number') return;
  const places = terminatingPlaces(value.value) ?? 0;
  if (!(Math.abs(estimate(logarithm) - estimate(value)) < Math.min(10 ** -places, 0.02)))
    fail('notation', 'a given value is not that of its logarithm');
}

function powerOfPrime(number: Rational, prime: bigint): Exact {
  const timesIn = (whole: bigint): number =>
    whole % prime === 0n ? 1 + timesIn(whole / prime) : 0;
  return exact(timesIn(number.n) - timesIn(number.d));
}

const fromGivenLogarithms = defineOperation({
  name: 'fromGivenLogarithms',
  takes: [unevaluated, unevaluated],
  solve([sought, facts], context) {
    if (hasDecimals(facts) && context.asked.use('exact'))
      fail('unsupported', 'rounded values give no exact one');
    const { argument, base } =
      asLogarithmOfNumber(sought) ?? fail('unsupported', 'the logarithm of a fraction is needed');
    const givens = conjuncts(facts).map((fact): GivenLogarithm => {
      const [left = fact, value = fact] = sidesOf(fact) ?? [];
      const own = asLogarithmOfNumber(left);
      if (!own || print(own.base) !== print(base))
        return fail('unsupported', 'the logarithms have different bases');
      requireNear(left, value);
      return { argument: own.argument, value };
    });
    const all =
      base.kind === 'number' ? [...givens, { argument: base.value, value: literal(1) }] : givens;
    const numbers = [...all.map((one) => one.argument), argument];
    const primes = new Set(numbers.flatMap(({ n, d }) => factorize(n * d).map(([prime]) => prime)));
    const rows = [...primes].map((prime) => numbers.map((number) => powerOfPrime(number, prime)));
    // Rounded values that depend on one another could give two answers.
    if (rows.length === 0 || reduced(rows).pivots.length !== all.length)
      fail('unsupported', 'the given logarithms do not determine this one');
    const weights = weightsFrom(rows).map(toExpression);
    const weighted = (parts: Expr[]) =>
      folded(
        '+',
        parts.map((part, index) => binary(itemAt(weights, index), '*', part)),
      );
    return {
      ...scalar(weighted(all.map(({ value }) => value))),
      inLogarithms: weighted(all.map((one) => call('log', literal(one.argument), base))),
    };
  },
  check: ([sought], { inLogarithms }, context) => givesBack(inLogarithms, sought, context),
  answer: { mayBeFormula: true, prefersDecimals: true },
  wording: { en: '{0}, from {1}', pt: '{0}, a partir de {1}', es: '{0}, a partir de {1}' },
});

export function withLogarithmsGiven(goal: Goal): Goal | undefined {
  const values = goal.facts.map((fact) => {
    const [left, value] = sidesOf(fact) ?? [];
    const isStated = value && (isSpelled(value, 'decimal') || /^[a-dm-z]$/.test(nameOf(value)));
    return left && isStated && asLogarithmOfNumber(left) ? print(value) : undefined;
  });
  const areGiven =
    values.length > 0 && !values.includes(undefined) && new Set(values).size === values.length;
  return areGiven && goal.task === 'value' && asLogarithmOfNumber(goal.subject)
    ? { ...goal, subject: fromGivenLogarithms(goal.subject, allOf(goal.facts)), facts: [] }
    : undefined;
}
