import {
  absolute,
  add,
  approximateReal,
  binary,
  childrenOf,
  contains,
  divide,
  type Exact,
  exact,
  type Expr,
  fail,
  isComplex,
  isConstant,
  isEqual,
  isZero,
  itemAt,
  literal,
  multiply,
  negative,
  order,
  print,
  relation,
  signOf,
  substitute,
  subtract,
  symbol,
  symbolsOf,
  toExpression,
  variable,
} from '@quaestio/math';
import { requireNoGivens, withCoefficient } from '../../answers/as-written.js';
import { applies, defineOperation, type Taker } from '../../core/operation.js';
import { resolveGap } from '../../core/resolve.js';
import { unevaluated } from '../../core/takers.js';
import { restrictsDomain } from '../../solving/breakpoints.js';
import { coefficientsIn } from '../../solving/polynomials.js';
import { checked } from '../../values/evaluation.js';
import { nameOf, raised, sidesOf } from '../../values/terms.js';
import { inNotation } from '../../words/word.js';

export type Point = [x: Exact, y: Exact];
/** 0 for the x-axis, 1 for the y-axis. */
export type Axis = 0 | 1;

/** `u²/along + v²/across = 1` about the centre, with u along the axis. `across` is negative for a hyperbola. */
export interface CentralConic {
  shape: 'circle' | 'ellipse' | 'hyperbola';
  centre: Point;
  axis: Axis;
  along: Exact;
  across: Exact;
}

/** `v² = 4·focal·u` about the vertex, with u along the axis. */
export interface Parabola {
  shape: 'parabola';
  vertex: Point;
  axis: Axis;
  focal: Exact;
}

export type Conic = CentralConic | Parabola;

/** A conic with what vanishes on it, as the question wrote that. */
export type Given<Shape extends Conic> = Shape & { gap: Expr };

export const LETTERS = ['x', 'y'] as const;
export const otherAxis = (axis: Axis): Axis => (axis === 0 ? 1 : 0);
export const squareOf = (value: Exact): Exact => multiply(value, value);

export const moved = (point: Point, axis: Axis, distance: Exact): Point =>
  axis === 0 ? [add(point[0], distance), point[1]] : [point[0], add(point[1], distance)];

/** `calledA(shape, equation)`: the question says what the curve is. */
export const calledA = defineOperation({
  name: 'calledA',
  takes: [unevaluated, unevaluated],
  solve: () => fail('unsupported', 'a curve stands where a value should'),
  check: () => false,
  wording: inNotation('{1}'),
});

const notCovered = () => fail('unsupported', 'the equation is no conic with axes along x and y');

export function centralConic(centre: Point, [ofX, ofY]: [Exact, Exact]): CentralConic {
  const axis = order(ofX, ofY) >= 0 ? 0 : 1;
  const [along, across] = axis === 0 ? [ofX, ofY] : [ofY, ofX];
  if (signOf(along) <= 0 || isZero(across)) notCovered();
  const closed = isEqual(along, across) ? 'circle' : 'ellipse';
  return { shape: signOf(across) < 0 ? 'hyperbola' : closed, centre, axis, along, across };
}

/** Completes the square in each letter. */
function conicOf(value: Exact): Conic {
  const none = exact(0);
  const [rest = none, d = none, a = none, ...higherX] = coefficientsIn(value, 'x');
  const [f = none, e = none, c = none, ...higherY] = coefficientsIn(rest, 'y');
  const isPlain = [a, c, d, e, f].every((part) => isConstant(part) && !isComplex(part));
  if (!isPlain || higherX.length + higherY.length > 0 || (isZero(a) && isZero(c))) notCovered();
  const middle = (square: Exact, linear: Exact) => negative(divide(linear, add(square, square)));
  if (isZero(a) || isZero(c)) {
    const [axis, square, linear, lone] = isZero(a)
      ? ([0, c, e, d] as const)
      : ([1, a, d, e] as const);
    if (isZero(lone)) notCovered();
    const across = middle(square, linear);
    const along = divide(subtract(multiply(square, squareOf(across)), f), lone);
    const focal = negative(divide(lone, multiply(exact(4), square)));
    return {
      shape: 'parabola',
      axis,
      focal,
      vertex: axis === 0 ? [along, across] : [across, along],
    };
  }
  const centre: Point = [middle(a, d), middle(c, e)];
  const size = subtract(add(multiply(a, squareOf(centre[0])), multiply(c, squareOf(centre[1]))), f);
  return centralConic(centre, [divide(size, a), divide(size, c)]);
}

export const anyConic: Taker<Given<Conic>> = (term, context) => {
  const [called, shown = term] = applies(term, calledA) ? childrenOf(term) : [];
  const [left, right] = sidesOf(shown) ?? fail('notation', 'a conic needs its equation');
  const gap = resolveGap(left.kind === 'apply' ? symbol('y') : left, right, context);
  if (symbolsOf(gap).sort().join() !== 'x,y')
    fail('notation', 'a conic needs an equation in x and y');
  requireNoGivens(context);
  if (contains(gap, restrictsDomain) || context.positive.size > 0) notCovered();
  const conic = conicOf(checked(gap, context));
  return !called || nameOf(called) === conic.shape
    ? { ...conic, gap }
    : fail('unsupported', `the equation is that of a ${conic.shape}`);
};

const notAskedOf = ({ shape }: Conic) => fail('unsupported', `this is not asked of a ${shape}`);

export const aParabola: Taker<Given<Parabola>> = (term, context) => {
  const conic = anyConic(term, context);
  return conic.shape === 'parabola' ? conic : notAskedOf(conic);
};

export const conicOfShape =
  (...shapes: CentralConic['shape'][]): Taker<Given<CentralConic>> =>
  (term, context) => {
    const conic = anyConic(term, context);
    return conic.shape !== 'parabola' && shapes.includes(conic.shape) ? conic : notAskedOf(conic);
  };

function offsetShown(axis: Axis, origin: Point): Expr {
  return toExpression(subtract(variable(LETTERS[axis]), origin[axis]));
}

export function standardEquation(conic: Conic): Expr {
  if (conic.shape === 'parabola') {
    const { axis, vertex, focal } = conic;
    const square = raised(offsetShown(otherAxis(axis), vertex), 2);
    return relation(
      square,
      '=',
      withCoefficient(multiply(exact(4), focal), offsetShown(axis, vertex)),
    );
  }
  const { shape, centre, axis, along, across } = conic;
  const square = (own: Axis) => raised(offsetShown(own, centre), 2);
  if (shape === 'circle')
    return relation(binary(square(0), '+', square(1)), '=', toExpression(along));
  const share = (own: Axis) => {
    const size = toExpression(absolute(own === axis ? along : across));
    return print(size) === '1' ? square(own) : binary(square(own), '/', size);
  };
  const left =
    shape === 'ellipse'
      ? binary(share(0), '+', share(1))
      : binary(share(axis), '-', share(otherAxis(axis)));
  return relation(left, '=', literal(1));
}

export const gapOf = (equation: Expr): Expr =>
  binary(itemAt(childrenOf(equation), 0), '-', itemAt(childrenOf(equation), 1));

const gapAt = (gap: Expr, [x, y]: Point): Expr =>
  substitute(
    gap,
    new Map([
      ['x', toExpression(x)],
      ['y', toExpression(y)],
    ]),
  );

export const liesOn = (gap: Expr, point: Point): boolean =>
  approximateReal(gapAt(gap, point)).abs().lt('1e-25');
