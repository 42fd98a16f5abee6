import {
  add,
  contains,
  divide,
  type Expr,
  fail,
  isZero,
  itemAt,
  negative,
  productOf,
  signOf,
  subtract,
  toExpression,
  variable,
} from '@quaestio/math';
import {
  asAsked,
  defineWritten,
  named,
  pointOf,
  signedSum,
  withCoefficient,
} from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked } from '../../values/evaluation.js';
import { raised } from '../../values/terms.js';
import type { FunctionOfOne } from '../../values/value.js';
import type { Word, Worded } from '../../words/word.js';
import { featureWording } from '../features/frames.js';
import { graphedFunction } from './graphed.js';
import { w } from './words.js';

const MINIMUM: Worded = { en: 'minimum', pt: 'mínimo', es: 'mínimo' };
const MAXIMUM: Worded = { en: 'maximum', pt: 'máximo', es: 'máximo' };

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
    opensUp: signOf(a) > 0,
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

/** Whichever of the two a quadratic has. */
export const extremeOfQuadratic = defineWritten({
  name: 'extremeOfQuadratic',
  takes: [graphedFunction],
  solve: ([given], context) => completedSquare(given, context),
  check: ([{ plain }], { shown }, context) => agree(shown, plain, context) && CHECKED.product,
  write({ vertex, opensUp }, context) {
    const name = opensUp ? MINIMUM : MAXIMUM;
    return named(name[context.language], asAsked(itemAt(vertex, 1), context));
  },
  wording: featureWording(w.extremeValue),
});
