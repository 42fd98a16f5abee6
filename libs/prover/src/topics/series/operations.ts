import {
  absolute,
  add,
  binary,
  childrenOf,
  constant,
  divide,
  evaluate,
  exact,
  type Expr,
  fail,
  isBinary,
  isWhole,
  literal,
  mapChildren,
  multiply,
  negative,
  signOf,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import { defineOperation } from '../../core/operation.js';
import { letterName, unevaluated, wholeNumber } from '../../core/takers.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { mentions } from '../../values/terms.js';
import {
  type Bound,
  type NumberSet,
  type Scalar,
  scalarOf,
  type Span,
  type Written,
} from '../../values/value.js';
import { inEachLanguage, nameOfWord, type Word } from '../../words/word.js';
import { type Convergence, convergenceOf, growsSo, growthFrom, linearIn } from './growth.js';
import { w } from './words.js';

const verdictBy = (name: string, wordFor: (convergence: Convergence) => Word) =>
  defineOperation({
    name,
    takes: [unevaluated, letterName, wholeNumber],
    solve([term, index, first], context) {
      requireNoGivens(context);
      const growth = growthFrom(term, index, first);
      return { kind: 'finding' as const, word: wordFor(convergenceOf(growth)), rivals: [], growth };
    },
    check: ([term, index], { growth }) => growsSo(term, index, growth),
    variableAt: 1,
    wording: {
      en: 'the convergence of ∑[{1} = {2}; ∞] ({0})',
      pt: 'a convergência de ∑[{1} = {2}; ∞] ({0})',
      es: 'la convergencia de ∑[{1} = {2}; ∞] ({0})',
    },
  });

export const convergence = verdictBy('convergence', (kind) =>
  kind === 'divergent' ? w.divergent : w.convergent,
);
export const kindOfConvergence = verdictBy('kindOfConvergence', (kind) => w[kind]);

/** A term in which x stands once, as in (ax + b)^(kn + c), times a coefficient. */
function powerSeriesOf(term: Expr, index: string, first: bigint) {
  const X = symbol('x');
  const factorsOf = (node: Expr): Expr[] => {
    const [top] = isBinary(node, '/') ? childrenOf(node) : [];
    return top
      ? factorsOf(top)
      : isBinary(node, '*')
        ? childrenOf(node).flatMap(factorsOf)
        : [node];
  };
  const power = factorsOf(term).find((factor) => mentions(factor, X));
  const [base, exponent] = power && isBinary(power, '^') && index !== 'x' ? childrenOf(power) : [];
  const without = (node: Expr): Expr => (node === power ? literal(1) : mapChildren(node, without));
  const [shift, scale, ...higher] =
    base && symbolsOf(base).join() === 'x' ? coefficientsIn(evaluate(base), 'x') : [];
  const [step, start] = exponent ? linearIn(exponent, index) : [];
  const isPlain =
    step &&
    start &&
    isWhole(step) &&
    isWhole(start) &&
    step.gt(0) &&
    step.mul(first).add(start).gte(0);
  if (!shift || !scale || higher.length > 0 || !isPlain)
    return fail('unsupported', 'a power series in x is needed');
  const coefficient = without(term);
  const growth = growthFrom(coefficient, index, first);
  const reach = evaluate(
    binary(toExpression(absolute(growth.ratio)), '^', toExpression(exact(step.inverse().neg()))),
  );
  const endAt = (side: number): Bound => {
    const sign = signOf(growth.ratio) * (side * signOf(scale)) ** Number(step);
    return {
      value: add(
        negative(divide(shift, scale)),
        multiply(exact(side), divide(reach, absolute(scale))),
      ),
      isIncluded: convergenceOf({ ...growth, ratio: exact(sign) }) !== 'divergent',
    };
  };
  const centre = { value: negative(divide(shift, scale)), isIncluded: true };
  const span: Span = growth.tower.lt(0)
    ? {}
    : growth.tower.gt(0)
      ? { from: centre, to: centre }
      : { from: endAt(-1), to: endAt(1) };
  return { coefficient, growth, span };
}

const ofPowerSeries = (word: Word, valueOf: (span: Span) => Scalar | NumberSet | Written) =>
  defineOperation({
    name: word.name,
    takes: [unevaluated, letterName, wholeNumber],
    solve([term, index, first], context) {
      requireNoGivens(context);
      const { span, ...found } = powerSeriesOf(term, index, first);
      return { ...valueOf(span), ...found };
    },
    check: ([, index], { coefficient, growth }) => growsSo(coefficient, index, growth),
    answer: { prefersIntervals: true },
    variableAt: 1,
    wording: inEachLanguage((language) => `${nameOfWord(word)[language]} (∑[{1} = {2}; ∞] ({0}))`),
  });

export const radiusOfConvergence = ofPowerSeries(w.radiusOfConvergence, ({ from, to }) =>
  from && to
    ? scalarOf(divide(subtract(to.value, from.value), exact(2)))
    : { kind: 'written', shown: constant('infinity') },
);

export const intervalOfConvergence = ofPowerSeries(w.intervalOfConvergence, (span) => ({
  kind: 'set',
  members: { kind: 'region', intervals: [span] },
  unknown: 'x',
}));
