import {
  add,
  contains,
  divide,
  type Expr,
  fail,
  isZero,
  negative,
  productOf,
  subtract,
  toExpression,
  variable,
} from '@quaestio/math';
import { defineWritten, pointOf, withCoefficient, signedSum } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked } from '../../values/evaluation.js';
import { raised } from '../../values/terms.js';
import type { FunctionOfOne } from '../../values/value.js';
import type { Word } from '../../words/word.js';
import { featureWording } from '../features/frames.js';
import { graphedFunction } from './graphed.js';
import { w } from './words.js';

/** The a, h and k of a(x − h)² + k. */
function completedSquare({ plain, variable: name }: FunctionOfOne, context: Context) {
  const [c, b, a, ...higher] = contains(plain, restrictsDomain)
    ? []
    : coefficientsIn(checked(plain, context), name);
  if (!a || !b || !c || higher.length > 0)
    return fail('unsupported', 'a quadratic function is needed');
  const across = negative(divide(b, add(a, a)));
  const height = subtract(c, productOf([a, across, across]));
  const square = withCoefficient(a, raised(toExpression(subtract(variable(name), across)), 2));
  return {
    vertex: [across, height],
    shown: signedSum([square, ...(isZero(height) ? [] : [toExpression(height)])]),
  };
}

function fromCompletedSquare(
  word: Word,
  write: (square: ReturnType<typeof completedSquare>, context: Context) => Expr,
) {
  return defineWritten({
    name: word.name,
    takes: [graphedFunction],
    solve: ([given], context) => completedSquare(given, context),
    check: ([{ plain }], { shown }, context) => agree(shown, plain, context) && CHECKED.product,
    write,
    wording: featureWording(word),
  });
}

export const vertexForm = fromCompletedSquare(w.vertexForm, ({ shown }) => shown);
export const vertexOfGraph = fromCompletedSquare(w.vertex, ({ vertex }, context) =>
  pointOf(vertex, context),
);
