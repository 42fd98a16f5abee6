import {
  add,
  binary,
  childrenOf,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  hasForm,
  isZero,
  literal,
  multiply,
  negative,
  nodesOf,
  print,
  relation,
  signedContent,
  signOf,
  subtract,
  toExpression,
  variable,
} from '@quaestio/math';
import { withCoefficient } from '../../answers/as-written.js';
import { isRearrangement } from '../../answers/candidates.js';
import { isFinished } from '../../answers/finished.js';
import type { Wanted } from '../../core/asked.js';
import type { Context } from '../../core/context.js';
import type { Solution } from '../../core/solution.js';
import { equationOfLine } from '../../values/lines.js';
import { hasSymbol, mentions, nameOf, operandsOf, sidesOf } from '../../values/terms.js';
import type { Line } from '../../values/value.js';
import { isSameLine, lineOf } from './plane.js';

type LineForm = NonNullable<Wanted['lineForm']>;

/** ax + by = c or ax + by + c = 0, in the least whole numbers and starting with a positive one. */
function withWholeCoefficients({ a, b, c }: Line, form: LineForm): Expr {
  const left = add(multiply(a, variable('x')), multiply(b, variable('y')));
  const size = signedContent(subtract(left, c).numerator).abs();
  const scale = exact(size.mul(signOf(isZero(a) ? b : a)));
  const [top, rest] = [divide(left, scale), divide(c, scale)];
  return form === 'general'
    ? relation(toExpression(subtract(top, rest)), '=', literal(0))
    : relation(toExpression(top), '=', toExpression(rest));
}

function fromPoint({ a, b, point }: Line, form: 'pointSlope' | 'symmetric'): Expr {
  if (!point || isZero(a) || isZero(b))
    return fail('unsupported', 'this line has no equation of that form');
  const [right, up] = [subtract(variable('x'), point[0]), subtract(variable('y'), point[1])];
  if (form === 'pointSlope')
    return relation(
      toExpression(up),
      '=',
      withCoefficient(negative(divide(a, b)), toExpression(right)),
    );
  const over = (top: Exact, bottom: Exact) => binary(toExpression(top), '/', toExpression(bottom));
  return relation(over(right, negative(b)), '=', over(up, a));
}

function writtenAs(line: Line, form: LineForm | undefined): Expr {
  if (form === 'pointSlope' || form === 'symmetric') return fromPoint(line, form);
  // A vertical line has no slope, so books give it as x = c even where they ask for y = mx + b.
  return form && form !== 'slopeIntercept'
    ? withWholeCoefficients(line, form)
    : equationOfLine(line);
}

function isInForm(candidate: Expr, form: LineForm, shown: Expr): boolean {
  const [left, right] = sidesOf(candidate) ?? fail('notation', 'an equation is needed');
  const [ownLeft, ownRight] = childrenOf(shown);
  if (form === 'general') return print(right) === '0' && hasForm(left, 'expanded');
  const termsOf = (side: Expr | undefined) => side && operandsOf(side, '+', '-').length;
  if (form === 'standard') {
    return !hasSymbol(right) && termsOf(left) === termsOf(ownLeft) && hasForm(left, 'expanded');
  }
  const isSolved =
    ownLeft !== undefined && print(left) === print(ownLeft) && !mentions(right, left);
  return isSolved && termsOf(right) === termsOf(ownRight) && hasForm(right, 'expanded');
}

/** Any equation of the same line answers, unless a form was asked for. */
export function lineSolution(line: Line, context: Context): Solution {
  const form = context.asked.use('lineForm');
  const shown = writtenAs(line, form);
  const withAxes = { ...context, letters: new Set(['x', 'y']) };
  return {
    text: (mark) => print(shown, mark),
    judge(candidate, role) {
      const offered = lineOf(candidate, withAxes);
      if (!offered) return 'unread';
      if (!isSameLine(offered, line)) return 'mismatch';
      // The same line may be written from any of its points.
      if (form === 'pointSlope' || form === 'symmetric')
        return isRearrangement(candidate, shown) ? 'match' : 'unread';
      if (form && !isInForm(candidate, form, shown)) return 'near';
      const sides = childrenOf(candidate);
      const letters = sides
        .flatMap(nodesOf)
        .filter(({ kind }) => kind === 'symbol')
        .map(nameOf);
      const isCollected = new Set(letters).size === letters.length && sides.every(isFinished);
      return role === 'option' || isCollected ? 'match' : 'near';
    },
  };
}
