import {
  binary,
  call,
  divide,
  type Expr,
  fail,
  isConstant,
  itemAt,
  list,
  literal,
  negative,
  toExpression,
} from '@quaestio/verifier/internal';
import { folded } from './arithmetic.js';
import { argument, type Context, isEquation, type Resolver } from './context.js';
import { coefficientsIn } from './polynomials.js';
import { resolve } from './resolve.js';
import { valueOf } from './values.js';

/** The coordinates of two points, paired by axis. */
function axesOf(a: Expr, b: Expr): [Expr, Expr][] {
  if (
    a.kind !== 'list' ||
    b.kind !== 'list' ||
    a.items.length !== b.items.length ||
    a.brackets !== '()'
  ) {
    return fail('notation', 'two points are needed');
  }
  return a.items.map((coordinate, axis) => [coordinate, itemAt(b.items, axis)]);
}

function onPoints(build: (a: Expr, b: Expr, context: Context) => Expr): Resolver {
  return (node, context) =>
    build(resolve(argument(node, 0), context), resolve(argument(node, 1), context), context);
}

function distance(a: Expr, b: Expr): Expr {
  if (a.kind !== 'list' && b.kind !== 'list') return call('abs', binary(a, '-', b));
  const squares = axesOf(a, b).map(([from, to]) => binary(binary(to, '-', from), '^', literal(2)));
  return call('sqrt', folded('+', squares));
}

function slope(a: Expr, b: Expr): Expr {
  const [run, rise, ...others] = axesOf(a, b).map(([from, to]) => binary(to, '-', from));
  return run && rise && others.length === 0
    ? binary(rise, '/', run)
    : fail('notation', 'a slope needs points in the plane');
}

function midpoint(a: Expr, b: Expr): Expr {
  return list(
    axesOf(a, b).map(([from, to]) => binary(binary(from, '+', to), '/', literal(2))),
    '()',
  );
}

const resolveSlopeOfLine: Resolver = (node, context) => {
  const line = argument(node, 0);
  if (!isEquation(line) || line.operands.length !== 2)
    return fail('notation', 'a line needs an equation');
  const form = valueOf(binary(itemAt(line.operands, 0), '-', itemAt(line.operands, 1)), context);
  const [ofX, ofY] = ['x', 'y'].map((name) => {
    const [, linear, ...higher] = coefficientsIn(form, name);
    return linear && higher.length === 0 && isConstant(linear) ? linear : undefined;
  });
  return ofX && ofY
    ? toExpression(negative(divide(ofX, ofY)))
    : fail('unsupported', 'it is not a sloping line in x and y');
};

export const COORDINATE_RESOLVERS: Record<string, Resolver> = {
  distance: onPoints(distance),
  slope: onPoints(slope),
  midpoint: onPoints(midpoint),
  slopeOfLine: resolveSlopeOfLine,
};
