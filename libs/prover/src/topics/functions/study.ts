// What a function's study asks, besides its domain and its trends.

import {
  call,
  compare,
  contains,
  type Expr,
  fail,
  isCall,
  isZero,
  list,
  literal,
  negate,
  negative,
  print,
  relation,
  substitute,
  symbol,
  symbolsOf,
  toExpression,
  unless,
} from '@quaestio/math';
import { defineWritten, inARow, inWords } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { resolveGap } from '../../core/resolve.js';
import { unevaluated } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { zerosOf } from '../../solving/critical-points.js';
import { confirmsMembers } from '../../solving/possible-values.js';
import { isRealNumber } from '../../solving/realness.js';
import { regionOf } from '../../solving/region.js';
import { CHECKED } from '../../steps/checks.js';
import { checked, exactly } from '../../values/evaluation.js';
import { asInterval } from '../../values/members.js';
import { at, sidesOf } from '../../values/terms.js';
import { nameOfWord, type Worded } from '../../words/word.js';
import { featureWording } from '../features/frames.js';
import { graphedFunction } from './graphed.js';
import { NONE } from './trends.js';
import { w } from './words.js';

const SIGNS = ['>', '=', '<'] as const;

export const signOfFunction = defineWritten({
  name: 'signOfFunction',
  takes: [graphedFunction],
  solve: ([{ plain, variable: name }], context) =>
    SIGNS.map((sign) => {
      const condition = relation(plain, sign, literal(0));
      return { sign, condition, intervals: regionOf([condition], name, context) };
    }),
  check: ([{ variable: name }], cases, context) =>
    cases.every(({ condition, intervals }) =>
      confirmsMembers({ kind: 'region', intervals }, name, condition, context),
    ) && CHECKED.signs,
  write: (cases) =>
    list(
      cases
        .filter(({ intervals }) => intervals.length > 0)
        .map(({ sign, intervals }) => {
          const where = call('union', ...intervals.map((span) => asInterval(span)));
          return symbol(`y ${sign} 0: ${print(where)}`);
        }),
    ),
  arrangement: 'family',
  wording: featureWording(w.sign),
});

const CONTINUOUS_ON: Worded = { en: 'continuous on', pt: 'contínua em', es: 'continua en' };

const ELEMENTARY = ['sqrt', 'root', 'abs', 'exp', 'ln', 'log', 'sin', 'cos', 'atan'];

/** What is built from continuous functions is continuous wherever it is defined. */
export const continuity = defineWritten({
  name: 'continuity',
  takes: [graphedFunction, unevaluated],
  solve([{ plain, variable: name }, shown], context) {
    const mayJump = (node: Expr) =>
      node.kind === 'call' ? !isCall(node, ...ELEMENTARY) : node.kind === 'operation';
    if (contains(shown, mayJump))
      fail('unsupported', 'the continuity of this function is not covered');
    return regionOf([isRealNumber(plain)], name, context);
  },
  check: ([{ plain, variable: name }], intervals, context) =>
    intervals.length > 0 &&
    confirmsMembers({ kind: 'region', intervals }, name, isRealNumber(plain), context),
  write: (intervals, { language }) =>
    symbol(
      `${CONTINUOUS_ON[language]} ${print(call('union', ...intervals.map((span) => asInterval(span))))}`,
    ),
  arrangement: 'family',
  wording: featureWording(w.continuity),
});

const MIRRORS = [
  { word: w.xAxis, flipped: ['y'] },
  { word: w.yAxis, flipped: ['x'] },
  { word: w.origin, flipped: ['x', 'y'] },
];

const flip = (gap: Expr, names: string[]) =>
  substitute(gap, new Map(names.map((name) => [name, negate(symbol(name))])));

/** Points of the curve, from a few values of x. */
function pointsOn(gap: Expr, context: Context): Map<string, Expr>[] {
  return [1, -1, 2, -2, 3, -3, 5].flatMap((x) => {
    const heights = unless(['undefined', 'unsupported'], () =>
      zerosOf([at(gap, 'x', literal(x))], 'y', context),
    );
    return (heights ?? [])
      .map(
        (y) =>
          new Map([
            ['x', literal(x)],
            ['y', toExpression(y)],
          ]),
      )
      .filter((point) => vanishesAt(gap, point, context));
  });
}

const vanishesAt = (gap: Expr, point: Map<string, Expr>, context: Context) =>
  unless(['undefined'], () => isZero(checked(substitute(gap, point), context))) ?? false;

/** A symmetry is shown by the equation staying the same, and its lack by a point whose image is off the curve. */
export const symmetries = defineWritten({
  name: 'symmetries',
  takes: [unevaluated],
  solve([equation], context) {
    const [left, right] = sidesOf(equation) ?? [];
    if (!left || !right || symbolsOf(equation).sort().join() !== 'x,y')
      return fail('unsupported', 'an equation in x and y is needed');
    const gap = resolveGap(left, right, context);
    const value = exactly(gap, context);
    const keeps = ({ flipped }: (typeof MIRRORS)[number]) =>
      [value, negative(value)].some(
        (same) => compare(exactly(flip(gap, flipped), context), same) === 'equal',
      );
    if (contains(gap, restrictsDomain)) fail('unsupported', 'a polynomial equation is needed');
    return { gap, kept: MIRRORS.filter(keeps) };
  },
  check(_, { gap, kept }, context) {
    const points = pointsOn(gap, context);
    const holdsThere = ({ flipped }: (typeof MIRRORS)[number]) =>
      points.every((point) => vanishesAt(flip(gap, flipped), point, context));
    return (
      points.length > 0 &&
      MIRRORS.every((mirror) => holdsThere(mirror) === kept.includes(mirror)) &&
      CHECKED.bySubstitution
    );
  },
  write: ({ kept }, context) =>
    inARow(
      kept.map(({ word }) => inWords(nameOfWord(word), context)),
      NONE,
      context,
    ),
  arrangement: 'family',
  wording: { en: 'the symmetries of {0}', pt: 'as simetrias de {0}', es: 'las simetrías de {0}' },
});
