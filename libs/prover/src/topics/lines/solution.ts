import {
  childrenOf,
  type Expr,
  fail,
  hasForm,
  isEqual,
  isZero,
  itemAt,
  multiply,
  nodesOf,
  print,
} from '@quaestio/math';
import { isFinished } from '../../answers/finished.js';
import type { Context } from '../../core/context.js';
import type { Solution } from '../../core/solution.js';
import { equationOfLine } from '../../values/lines.js';
import { mentions, nameOf, operandsOf } from '../../values/terms.js';
import type { Line } from '../../values/value.js';
import { lineOf } from './plane.js';

/** Any equation of the same line answers, unless a form was asked for. */
export function lineSolution(line: Line, context: Context): Solution {
  const isFormAsked = context.asked.use('slopeIntercept');
  if (isFormAsked && isZero(line.b))
    fail('unsupported', 'a vertical line has no slope-intercept form');
  const shown = equationOfLine(line);
  const withAxes = { ...context, letters: new Set(['x', 'y']) };
  return {
    text: (mark) => print(shown, mark),
    judge(candidate, role) {
      const offered = lineOf(candidate, withAxes);
      if (!offered) return 'unread';
      const pairs = [
        ['a', 'b'],
        ['a', 'c'],
        ['b', 'c'],
      ] as const;
      const isSameLine = pairs.every(([p, q]) =>
        isEqual(multiply(offered[p], line[q]), multiply(offered[q], line[p])),
      );
      if (!isSameLine) return 'mismatch';
      const sides = childrenOf(candidate);
      const isSolved =
        print(itemAt(sides, 0)) === print(itemAt(childrenOf(shown), 0)) &&
        !mentions(itemAt(sides, 1), itemAt(sides, 0));
      const termsOf = (equation: Expr) =>
        operandsOf(itemAt(childrenOf(equation), 1), '+', '-').length;
      const isSpreadOut =
        termsOf(candidate) === termsOf(shown) && hasForm(itemAt(sides, 1), 'expanded');
      if (isFormAsked && !(isSolved && isSpreadOut)) return 'near';
      const letters = sides
        .flatMap(nodesOf)
        .filter(({ kind }) => kind === 'symbol')
        .map(nameOf);
      const isCollected = new Set(letters).size === letters.length && sides.every(isFinished);
      return role === 'option' || isCollected ? 'match' : 'near';
    },
  };
}
