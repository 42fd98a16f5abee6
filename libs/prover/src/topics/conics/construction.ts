// The equation of a conic, from what is said of it.

import {
  add,
  childrenOf,
  divide,
  type Exact,
  exact,
  fail,
  isEqual,
  isZero,
  itemAt,
  squareRoot,
  subtract,
} from '@quaestio/math';
import { defineWritten } from '../../answers/as-written.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { letterName, unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { nameOf } from '../../values/terms.js';
import { inNotation } from '../../words/word.js';
import { aLine, planePoint, real } from '../lines/plane.js';
import {
  type Axis,
  type CentralConic,
  centralConic,
  type Conic,
  gapOf,
  liesOn,
  moved,
  type Parabola,
  type Point,
  squareOf,
  standardEquation,
} from './conic.js';
import { fociOf, verticesOf } from './features.js';

/** `stated(what it is, …its points, length or line)`. */
export const stated = defineOperation({
  name: 'stated',
  takes: [unevaluated, unevaluated],
  solve: () => fail('unsupported', 'this is said only of a conic'),
  check: () => false,
  wording: inNotation('{0} {1}'),
});

interface Description {
  points: Partial<Record<string, Point[]>>;
  radius?: Exact;
  directrix?: { axis: Axis; position: Exact };
}

const description: Taker<Description> = (term, context) => {
  const found: Description = { points: {} };
  const names = childrenOf(term).map((detail) => nameOf(itemAt(childrenOf(detail), 0)));
  if (new Set(names).size < names.length)
    fail('unsupported', 'a detail of the conic is given twice');
  childrenOf(term).forEach((detail, index) => {
    const [name, shown] = [itemAt(names, index), itemAt(childrenOf(detail), 1)];
    if (name === 'radius') found.radius = real(shown, context).value;
    else if (name === 'directrix') {
      const { a, b, c } = aLine(shown, context);
      if (!isZero(a) && !isZero(b)) fail('unsupported', 'a slanted directrix is not covered');
      found.directrix = { axis: isZero(b) ? 0 : 1, position: divide(c, add(a, b)) };
    } else found.points[name] = childrenOf(shown).map((point) => planePoint(point, context));
  });
  return found;
};

const halfway = (a: Exact, b: Exact) => divide(add(a, b), exact(2));
const middleOf = ([a, b]: Point[] = []): Point | undefined =>
  a && b && [halfway(a[0], b[0]), halfway(a[1], b[1])];
const squaredDistance = (a: Point, b: Point) =>
  add(squareOf(subtract(a[0], b[0])), squareOf(subtract(a[1], b[1])));
const undetermined = () => fail('unsupported', 'the givens do not determine the conic');

function axisThrough(a: Point, b: Point): Axis {
  if (isEqual(a[0], b[0]) === isEqual(a[1], b[1]))
    fail('unsupported', 'the axis of the conic is not along x or y');
  return isEqual(a[1], b[1]) ? 0 : 1;
}

function parabolaFrom({ points, directrix }: Description): Parabola {
  const [[given], [focus]] = [points.vertex ?? [], points.focus ?? []];
  const axis = directrix?.axis ?? (given && focus ? axisThrough(given, focus) : undetermined());
  const toDirectrix = (point: Point) =>
    subtract(point[axis], directrix?.position ?? undetermined());
  const vertex =
    given ?? (focus ? moved(focus, axis, divide(toDirectrix(focus), exact(-2))) : undetermined());
  const focal = focus ? subtract(focus[axis], vertex[axis]) : toDirectrix(vertex);
  return isZero(focal) ? undetermined() : { shape: 'parabola', axis, vertex, focal };
}

function centralFrom(shape: string, { points, radius }: Description): CentralConic {
  const centre =
    points.centre?.[0] ??
    middleOf(points.diameter ?? points.vertices ?? points.foci) ??
    undetermined();
  if (shape === 'circle') {
    const [rim] = points.through ?? points.diameter ?? [];
    const size = radius ? squareOf(radius) : squaredDistance(centre, rim ?? undetermined());
    return centralConic(centre, [size, size]);
  }
  const [vertex = undetermined()] = points.vertices ?? points.vertex ?? [];
  const [focus = undetermined()] = points.foci ?? points.focus ?? [];
  const along = squaredDistance(centre, vertex);
  const across = subtract(along, squaredDistance(centre, focus));
  return centralConic(
    centre,
    axisThrough(centre, vertex) === 0 ? [along, across] : [across, along],
  );
}

/** Everything that was said, whether or not the construction needed it, is true of the result. */
function fitsDescription(conic: Conic, { points, radius, directrix }: Description): boolean {
  const isAmong = (all: Point[]) => (point: Point) =>
    all.some((other) => isZero(squaredDistance(point, other)));
  const gap = gapOf(standardEquation(conic));
  const isOn = (point: Point) => liesOn(gap, point);
  const centres = conic.shape === 'parabola' ? [] : [conic.centre];
  const [isVertex, isFocus] = [isAmong(verticesOf(conic)), isAmong(fociOf(conic))];
  const tests: Record<string, (point: Point) => boolean> = {
    centre: isAmong(centres),
    through: isOn,
    diameter: (point) => isOn(point) && isAmong(centres)(middleOf(points.diameter) ?? point),
    vertex: (point) => isVertex(point) && isOn(point),
    vertices: (point) => isVertex(point) && isOn(point),
    focus: isFocus,
    foci: isFocus,
  };
  const hasRadius =
    !radius || (conic.shape === 'circle' && isEqual(radius, squareRoot(conic.along)));
  const hasDirectrix =
    !directrix ||
    (conic.shape === 'parabola' &&
      isEqual(directrix.position, subtract(conic.vertex[directrix.axis], conic.focal)));
  return (
    hasRadius &&
    hasDirectrix &&
    Object.entries(points).every(([name, all]) => all?.every((point) => tests[name]?.(point)))
  );
}

export const conicDescribed = defineWritten({
  name: 'conicEquation',
  takes: [letterName, description],
  solve([shape, given]) {
    const conic = shape === 'parabola' ? parabolaFrom(given) : centralFrom(shape, given);
    return conic.shape === shape
      ? conic
      : fail('undefined', `the givens describe a ${conic.shape}`);
  },
  check: ([, given], conic) => fitsDescription(conic, given) && CHECKED.byDefinition,
  write: standardEquation,
  wording: {
    en: 'the equation of the {0} with {1}',
    pt: 'a equação da {0} com {1}',
    es: 'la ecuación de la {0} con {1}',
  },
});
