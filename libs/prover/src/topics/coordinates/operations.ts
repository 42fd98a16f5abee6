import {
  binary,
  call,
  contains,
  divide,
  exact,
  type Expr,
  fail,
  isConstant,
  isZero,
  itemAt,
  literal,
  negative,
  substitute,
  symbol,
  symbolsOf,
  withoutSign,
} from '@quaestio/math';
import { requireVariablesKept } from '../../core/functions.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { resolveGap } from '../../core/resolve.js';
import { givesBack, valueOfKind } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { CHECKED } from '../../steps/checks.js';
import { agree, checked, exactly } from '../../values/evaluation.js';
import { folded, nameOf, raised, sidesOf } from '../../values/terms.js';
import { refuseKind, scalar, scalarOf, type Tuple } from '../../values/value.js';
import { inNotation } from '../../words/word.js';

const coordinatesOf =
  (...kinds: ('point' | 'vector')[]): Taker<Expr[]> =>
  (term, context) => {
    // Where a point is needed, the comma of (2,4) is no decimal mark.
    if (term.enclosed && withoutSign(term).kind === 'number')
      fail('notation', 'a number is no point');
    const { parts } = valueOfKind(...kinds)(term, context);
    const other = parts.find(({ kind }) => kind !== 'real' && kind !== 'formula');
    return other ? refuseKind(other, 'a real coordinate') : parts.map(({ plain }) => plain);
  };

const point = coordinatesOf('point');

/** How far each coordinate moves from one point to the other. */
function shifts(from: Expr[], to: Expr[]): Expr[] {
  if (from.length !== to.length)
    fail('notation', 'the points have different numbers of coordinates');
  return to.map((end, axis) => binary(end, '-', itemAt(from, axis)));
}

const lengthOf = (parts: Expr[]) =>
  call(
    'sqrt',
    folded(
      '+',
      parts.map((part) => raised(part, 2)),
    ),
  );
const dot = (a: Expr[], b: Expr[]) =>
  folded(
    '+',
    a.map((part, axis) => binary(part, '*', itemAt(b, axis))),
  );

export const distance = defineOperation({
  name: 'distance',
  takes: [point, point],
  solve: ([from, to]) => scalar(lengthOf(shifts(from, to))),
  check([from, to], { plain }, context) {
    // By the law of cosines, about the origin.
    const rebuilt = binary(
      binary(dot(from, from), '+', dot(to, to)),
      '-',
      binary(literal(2), '*', dot(from, to)),
    );
    return givesBack(raised(plain, 2), rebuilt, context);
  },
  wording: {
    en: 'the distance between {0} and {1}',
    pt: 'a distância entre {0} e {1}',
    es: 'la distancia entre {0} y {1}',
  },
});

export const norm = defineOperation({
  name: 'norm',
  takes: [coordinatesOf('vector', 'point')],
  solve: ([parts]) => scalar(lengthOf(parts)),
  check: ([parts], { plain }, context) => givesBack(raised(plain, 2), dot(parts, parts), context),
  wording: inNotation('|{0}|'),
});

export const midpoint = defineOperation({
  name: 'midpoint',
  takes: [point, point],
  solve: ([from, to]): Tuple => ({
    kind: 'point',
    parts: shifts(from, to).map((shift, axis) =>
      scalar(binary(itemAt(from, axis), '+', binary(shift, '/', literal(2)))),
    ),
  }),
  check: ([from, to], { parts }, context) =>
    parts.every(({ plain }, axis) =>
      agree(
        binary(binary(literal(2), '*', plain), '-', itemAt(to, axis)),
        itemAt(from, axis),
        context,
      ),
    ) && CHECKED.backwards,
  wording: {
    en: 'the midpoint of {0} and {1}',
    pt: 'o ponto médio de {0} e {1}',
    es: 'el punto medio de {0} y {1}',
  },
});

export const slopeBetween = defineOperation({
  name: 'slope',
  takes: [point, point],
  solve([from, to], context) {
    const [run, rise, ...others] = shifts(from, to);
    if (run && isZero(exactly(run, context))) fail('undefined', 'a vertical line has no slope');
    return run && rise && others.length === 0
      ? scalar(binary(rise, '/', run))
      : fail('notation', 'a slope needs points in the plane');
  },
  check([from, to], { plain }, context) {
    const intercept = (one: Expr[]) =>
      binary(itemAt(one, 1), '-', binary(plain, '*', itemAt(one, 0)));
    return agree(intercept(from), intercept(to), context) && CHECKED.byDefinition;
  },
  wording: {
    en: 'the slope from {0} to {1}',
    pt: 'o coeficiente angular entre {0} e {1}',
    es: 'la pendiente entre {0} y {1}',
  },
});

const COEFFICIENT = /^[a-dkmnpq]/i;

/** What is zero on a line, in x and y. */
const line: Taker<Expr> = (term, context) => {
  const [left, right] = sidesOf(term) ?? fail('notation', 'a line needs an equation');
  // Any other letter may be a variable, as in "y = 3t + 1" and "z = 2x + 3y".
  const letters = symbolsOf(term);
  const isCoefficient = (name: string) =>
    COEFFICIENT.test(name) && letters.includes('x') && name !== nameOf(left);
  if (!letters.every((name) => name === 'x' || name === 'y' || isCoefficient(name)))
    fail('unsupported', 'the equation may have a third variable');
  const gap = resolveGap(left, right, context);
  requireVariablesKept(term, exactly(gap, context), context);
  return gap;
};

export const slopeOfLine = defineOperation({
  name: 'slopeOfLine',
  takes: [line],
  solve([gap], context) {
    const [ofX, ofY] = ['x', 'y'].map((name) => {
      const [, linear = exact(0), ...higher] = coefficientsIn(checked(gap, context), name);
      return higher.length === 0 && isConstant(linear) ? linear : undefined;
    });
    const isLine = ofX && ofY && !isZero(ofY) && !contains(gap, restrictsDomain);
    return isLine
      ? scalarOf(negative(divide(ofX, ofY)))
      : fail('unsupported', 'it is not a line in x and y with a slope');
  },
  check([gap], { plain }, context) {
    // One to the right and the slope upwards stays on the line.
    const moved = substitute(
      gap,
      new Map([
        ['x', binary(symbol('x'), '+', literal(1))],
        ['y', binary(symbol('y'), '+', plain)],
      ]),
    );
    return agree(moved, gap, context) && CHECKED.byDefinition;
  },
  wording: {
    en: 'the slope of {0}',
    pt: 'o coeficiente angular de {0}',
    es: 'la pendiente de {0}',
  },
});

const matrix = valueOfKind('matrix');

export const determinantOf = defineOperation({
  name: 'determinant',
  takes: [matrix],
  solve([{ rows }], context) {
    const entries = rows.map((row) => row.map(({ plain }) => plain));
    return scalarOf(exactly(call('det', { kind: 'matrix', rows: entries }), context));
  },
  check([{ rows }], { plain }, context) {
    const transposed = itemAt(rows, 0).map((entry, column) =>
      [entry, ...rows.slice(1).map((row) => itemAt(row, column))].map((one) => one.plain),
    );
    return (
      agree(call('det', { kind: 'matrix', rows: transposed }), plain, context) &&
      CHECKED.numerically
    );
  },
  answer: { mayBeFormula: true },
  wording: inNotation('det {0}'),
});
