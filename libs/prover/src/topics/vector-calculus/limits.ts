// A limit in several letters, where the function is continuous at the point.

import {
  childrenOf,
  contains,
  estimate,
  type Expr,
  fail,
  isCall,
  isZero,
  print,
  symbolsOf,
  toExpression,
} from '@quaestio/math';
import { requireNoGivens } from '../../answers/as-written.js';
import { askValue, type Clause } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { unevaluated } from '../../core/takers.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { aToken, type Parser } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { aSign, perhaps, rule } from '../../grammar/rule.js';
import { breakpoints } from '../../solving/breakpoints.js';
import { CHECKED } from '../../steps/checks.js';
import { checked } from '../../values/evaluation.js';
import { scalar } from '../../values/value.js';
import { inNotation } from '../../words/word.js';
import { w as calculusWords } from '../calculus/words.js';
import { asShown, whichever } from '../features/frames.js';
import { isArrow } from '../linear-algebra/notation.js';
import { aVector, doubles } from '../linear-algebra/vectors.js';
import { atPoint } from './fields.js';

const SMOOTH = ['sqrt', 'exp', 'ln', 'sin', 'cos', 'atan'];
const NEAR = 1e-7;

const limitByContinuity = defineOperation({
  name: 'limit',
  takes: [unevaluated, aVector],
  solve([plain, point], context) {
    requireNoGivens(context);
    const letters = ['x', 'y', 'z'].slice(0, point.length);
    const mayJump = (node: Expr) =>
      node.kind === 'call' ? !isCall(node, ...SMOOTH) : /operation|apply/.test(node.kind);
    if (contains(plain, mayJump) || symbolsOf(plain).some((name) => !letters.includes(name)))
      fail('unsupported', 'this limit is not covered');
    const there = (formula: Expr) => atPoint(formula, letters, point.map(toExpression));
    if (breakpoints(plain).some((part) => isZero(checked(there(part), context))))
      fail('unsupported', 'the function may not be continuous at the point');
    return scalar(there(plain));
  },
  check([plain, point], result) {
    const isNear = (shift: number) => {
      const [x = 0, y = 0, z = 0] = doubles(point).map(
        (part, axis) => part + shift * (1 - 2 * axis),
      );
      return (
        Math.abs(estimate(plain, { x, y, z }) - estimate(result.plain)) <
        1e-4 * (1 + Math.abs(estimate(result.plain)))
      );
    };
    return [NEAR, -NEAR].every(isNear) && CHECKED.numerically;
  },
  wording: inNotation('lim[→ {1}] ({0})'),
});

export function limitInSeveralLetters(): Parser<Clause[]> {
  const sign = { parse: aToken(({ text }) => text === 'lim' || undefined) };
  const approach = rule([sign, aSign(/^_$/), '{', formula, '→', formula, '}'], (letters, point) =>
    /^\(x, y(?:, z)?\)$/.test(print(letters)) &&
    isArrow(point) &&
    childrenOf(point).length === childrenOf(letters).length
      ? point
      : undefined,
  );
  const named = perhaps(whichever, calculusWords.limit, asShown, anyPunctuation);
  return rule([request, named, approach, formula], (point, shown) =>
    askValue(limitByContinuity(shown, point)),
  );
}
