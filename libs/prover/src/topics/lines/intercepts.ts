import { divide, type Exact, exact, fail, isZero, list } from '@quaestio/math';
import { withoutName } from '../../answers/candidates.js';
import {
  listSeparator,
  memberSolution,
  sequenceSolution,
  unordered,
} from '../../answers/several-values.js';
import { styleOf } from '../../answers/style.js';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import type { Solution } from '../../core/solution.js';
import { exactly } from '../../values/evaluation.js';
import { nameOf } from '../../values/terms.js';
import { type Line, type Matrix, type Scalar, scalarOf } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { aLine, passesThrough, planePoint } from './plane.js';

type Axis = 'x' | 'y';

function crossing({ a, b, c }: Line, axis: Axis): [Exact, Exact] {
  const scale = axis === 'x' ? a : b;
  if (isZero(scale)) fail('unsupported', `the line does not cross the ${axis}-axis at one point`);
  return axis === 'x' ? [divide(c, scale), exact(0)] : [exact(0), divide(c, scale)];
}

function interceptsOn(name: string, axes: Axis[], wording: Worded) {
  return defineOperation({
    name,
    takes: [aLine],
    solve([line]): Matrix {
      const points = axes.map((axis) => crossing(line, axis));
      return {
        kind: 'matrix',
        rows: (isZero(line.c) ? points.slice(0, 1) : points).map((point) => point.map(scalarOf)),
      };
    },
    check: ([line], { rows }, context) =>
      passesThrough(
        line,
        rows.map((row) =>
          planePoint(
            list(
              row.map(({ plain }) => plain),
              '()',
            ),
            context,
          ),
        ),
        context,
      ),
    present: ({ rows }, context) => interceptSolution(rows, axes, context),
    wording,
  });
}

/** An intercept is a point. Where only one is asked for, its own coordinate answers too. */
function interceptSolution(rows: Scalar[][], axes: Axis[], context: Context): Solution {
  const style = styleOf({ units: [], prefersDecimals: false }, context);
  const coordinates = rows.map((row) =>
    row.map((part) => memberSolution(part, { style }, context)),
  );
  const points = unordered(
    coordinates.map((row) => sequenceSolution(row, '()')),
    listSeparator,
    context,
  );
  const own = axes.length === 1 ? coordinates[0]?.[axes[0] === 'x' ? 0 : 1] : undefined;
  return {
    ...points,
    judge: (candidate, role) =>
      own && candidate.kind !== 'list'
        ? own.judge(
            withoutName(candidate, (left) => nameOf(left) === axes[0]),
            role,
          )
        : points.judge(candidate, role),
  };
}

export const xIntercept = interceptsOn('xIntercept', ['x'], {
  en: 'the x-intercept of {0}',
  pt: 'a interseção de {0} com o eixo x',
  es: 'la intersección de {0} con el eje x',
});
export const yIntercept = interceptsOn('yIntercept', ['y'], {
  en: 'the y-intercept of {0}',
  pt: 'a interseção de {0} com o eixo y',
  es: 'la intersección de {0} con el eje y',
});
export const intercepts = interceptsOn('intercepts', ['x', 'y'], {
  en: 'the intercepts of {0}',
  pt: 'as interseções de {0} com os eixos',
  es: 'las intersecciones de {0} con los ejes',
});

/** The b of y = mx + b, which is a number and no point. */
export const heightAtOrigin = defineOperation({
  name: 'heightAtOrigin',
  takes: [aLine],
  solve: ([line]) => scalarOf(crossing(line, 'y')[1]),
  check: ([line], { plain }, context) =>
    passesThrough(line, [[exact(0), exactly(plain, context)]], context),
  wording: {
    en: 'the value of y at x = 0 on {0}',
    pt: 'o coeficiente linear de {0}',
    es: 'la ordenada en el origen de {0}',
  },
});
