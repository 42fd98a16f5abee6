// What is true of a function as a whole.

import {
  asFraction,
  compare,
  estimate,
  type Exact,
  exact,
  type Expr,
  fail,
  isEqual,
  isZero,
  itemAt,
  negate,
  negative,
  nodesOf,
  order,
  symbol,
  symbolsOf,
  toExpression,
  unless,
  variable,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { resolveGap } from '../../core/resolve.js';
import { unevaluated, valueOfKind } from '../../core/takers.js';
import { isPolynomialShape } from '../../grammar/labels.js';
import { breakpoints, restrictsDomain } from '../../solving/breakpoints.js';
import { pointBetween, zerosOf } from '../../solving/critical-points.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { distinctValues } from '../../values/members.js';
import { at, conjuncts, mentions, sidesOf } from '../../values/terms.js';
import type { Finding, FunctionOfOne } from '../../values/value.js';
import type { Word } from '../../words/word.js';
import { planePoint } from '../lines/plane.js';
import { graphedFunction } from './graphed.js';
import { SAMPLE_POINTS } from './shape.js';
import { w } from './words.js';

const finding = (word: Word, all: Word[], affirms?: boolean): Finding => ({
  kind: 'finding',
  word,
  rivals: all.filter((other) => other !== word),
  affirms,
});

/** Do two formulas have the same value, or both none, at every sample point? */
function looksSame(a: Expr, b: Expr, name: string): boolean {
  return SAMPLE_POINTS.every((x) => {
    const [p, q] = [estimate(a, { [name]: x }), estimate(b, { [name]: x })];
    return Object.is(p, q) || Math.abs(p - q) <= 1e-7 * (1 + Math.abs(p));
  });
}

const mirrored = ({ plain, variable: name }: FunctionOfOne) =>
  at(plain, name, negate(symbol(name)));

function hasSymmetricDomain({ plain, variable: name }: FunctionOfOne, context: Context): boolean {
  const isDefined = (point: Exact) =>
    unless(['undefined'], () => exactly(at(plain, name, toExpression(point)), context)) !==
    undefined;
  const parts = nodesOf(plain).filter((node) => !isTrigonometric(node) && restrictsDomain(node));
  const breaks = zerosOf(parts.flatMap(breakpoints), name, context);
  const points = distinctValues([...breaks, ...breaks.map(negative)]).sort(order);
  const between = points.map((point, index) => pointBetween(point, points[index + 1]));
  return [...points, ...between].every((point) => isDefined(point) === isDefined(negative(point)));
}

export const PARITIES = [w.even, w.odd, w.neither];

export const parity = defineOperation({
  name: 'parity',
  takes: [graphedFunction],
  solve([given], context) {
    if (!hasSymmetricDomain(given, context)) return finding(w.neither, PARITIES);
    const [value, reflection] = [exactly(given.plain, context), exactly(mirrored(given), context)];
    if (isZero(value)) fail('unsupported', 'the function is both even and odd');
    if (isEqual(value, reflection)) return finding(w.even, PARITIES);
    return finding(isEqual(value, negative(reflection)) ? w.odd : w.neither, PARITIES);
  },
  check: ([given], { word }) =>
    looksSame(given.plain, mirrored(given), given.variable) === (word === w.even) &&
    looksSame(negate(given.plain), mirrored(given), given.variable) === (word === w.odd) &&
    CHECKED.byDefinition,
  wording: { en: 'the parity of {0}', pt: 'a paridade de {0}', es: 'la paridad de {0}' },
});

const twoFunctions: Taker<FunctionOfOne[]> = (term, context) =>
  conjuncts(term).length === 2
    ? conjuncts(term).map((one) => graphedFunction(one, context))
    : fail('unsupported', 'two functions are needed');

const compositions = (pair: FunctionOfOne[]) =>
  pair.map((outer, index) => {
    const inner = itemAt(pair, 1 - index);
    return { name: inner.variable, plain: at(outer.plain, outer.variable, inner.plain) };
  });

const undoes = ({ name, plain }: { name: string; plain: Expr }) =>
  looksSame(plain, symbol(name), name);

export const areInverses = defineOperation({
  name: 'areInverses',
  takes: [twoFunctions],
  solve([pair], context) {
    const verdicts = compositions(pair).map(({ name, plain }) =>
      compare(exactly(plain, context), variable(name)),
    );
    // x² and √x undo each other on part of the line only, which books judge either way.
    const affirms = verdicts.includes('equal');
    if (affirms ? verdicts.includes('different') : !verdicts.includes('different'))
      fail('unsupported', 'the functions may be inverses on part of the line');
    return finding(affirms ? w.yes : w.no, [], affirms);
  },
  check: ([pair], { affirms }) =>
    compositions(pair).every((one) => undoes(one) === affirms) && CHECKED.backwards,
  wording: { en: 'whether {0} are inverses', pt: 'se {0} são inversas', es: 'si {0} son inversas' },
});

/** Two points of the relation with one x, or none if it is shown that there are no such. */
function twoAbove(shown: Expr, context: Context): Exact[][] {
  if (shown.kind === 'list') {
    const pairs = shown.items.map((item) => planePoint(item, context));
    const clashes = (p: Exact[]) =>
      pairs.filter((q) => isEqual(itemAt(p, 0), q[0]) && !isEqual(itemAt(p, 1), q[1]));
    return pairs.filter((pair) => clashes(pair).length > 0);
  }
  const [left, right] =
    sidesOf(shown) ?? fail('unsupported', 'an equation or a set of pairs is needed');
  if (symbolsOf(shown).some((name) => !/^[xy]$/.test(name)) || !mentions(shown, symbol('y')))
    fail('unsupported', 'an equation in x and y is needed');
  const gap = resolveGap(left, right, context);
  const coefficients = coefficientsIn(asFraction(checked(gap, context)).top, 'y');
  const [free = exact(0), leading = exact(0), ...between] = [
    coefficients[0],
    ...coefficients.slice(1).toReversed(),
  ];
  // Where the coefficient of y vanishes with the rest, every y fits.
  const mayVanish = (point: Exact) =>
    isZero(exactly(at(toExpression(free), 'x', toExpression(point)), context));
  const isOddPower = coefficients.length % 2 === 0 && between.every(isZero);
  if (isOddPower && !zerosOf([toExpression(leading)], 'x', context).some(mayVanish)) return [];
  for (const x of [0, 1, -1, 2, -2, 3, -3, 5, -5, 10, -10, 100, -100].map(exact)) {
    const heights = zerosOf([at(gap, 'x', toExpression(x))], 'y', context);
    if (heights.length > 1) return heights.map((y) => [x, y]);
  }
  return fail('unsupported', 'whether this relation is a function is not covered');
}

export const RELATIONS = [w.isFunction, w.isNoFunction];

export const isAFunction = defineOperation({
  name: 'isFunction',
  takes: [unevaluated],
  solve([shown], context) {
    requireNoGivens(context);
    const clash = twoAbove(shown, context);
    return {
      ...finding(clash.length > 0 ? w.isNoFunction : w.isFunction, RELATIONS, clash.length === 0),
      clash,
    };
  },
  check([shown], { clash }, context) {
    const [left, right] = sidesOf(shown) ?? [];
    const satisfies = ([x, y]: Exact[]) => {
      const there = (side: Expr) =>
        at(at(side, 'x', toExpression(x ?? exact(0))), 'y', toExpression(y ?? exact(0)));
      return !left || !right || agree(there(left), there(right), context);
    };
    return clash.every(satisfies) && CHECKED.byDefinition;
  },
  wording: {
    en: 'whether {0} is a function',
    pt: 'se {0} é uma função',
    es: 'si {0} es una función',
  },
});

const aFinding = valueOfKind('finding');

/** Schools mean the parity by it. A parabola has an axis even where it is not even. */
export const symmetry = defineOperation({
  name: 'symmetry',
  takes: [graphedFunction, aFinding],
  solve([{ plain, variable: name }, found], context): Finding {
    if (found.word !== w.neither) return found;
    if (isPolynomialShape(plain) && coefficientsIn(exactly(plain, context), name).length === 3)
      fail('unsupported', 'the axis of the parabola may be meant');
    return finding(w.notEvenOrOdd, [w.even, w.odd]);
  },
  check: () => CHECKED.eachStep,
  wording: parity.operation.wording,
});
