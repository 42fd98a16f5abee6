import {
  add,
  divide,
  exact,
  type Exact,
  type Expr,
  fail,
  multiply,
  negative,
  PI,
  squareRoot,
  subtract,
} from '@quaestio/math';
import { asAsked, defineWritten, inARow, named, pointOf } from '../../answers/as-written.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import type { Check } from '../../steps/step.js';
import { equationOfLine } from '../../values/lines.js';
import { type Finding, scalarOf } from '../../values/value.js';
import { MESSAGES } from '../../words/messages.js';
import type { Word, Worded } from '../../words/word.js';
import { featureWording } from '../features/frames.js';
import {
  anyConic,
  aParabola,
  type Axis,
  type CentralConic,
  type Conic,
  conicOfShape,
  type Given,
  LETTERS,
  liesOn,
  moved,
  otherAxis,
  type Point,
  standardEquation,
} from './conic.js';
import { w } from './words.js';

const ON_THE_CURVE: Worded = {
  en: 'Points that follow from the result were put into the given equation.',
  pt: 'Pontos que decorrem do resultado foram substituídos na equação dada.',
  es: 'Se sustituyeron en la ecuación dada puntos que se deducen del resultado.',
};

const bothWays = (point: Point, axis: Axis, distance: Exact): Point[] =>
  [negative(distance), distance].map((way) => moved(point, axis, way));

const focalDistance = ({ along, across }: CentralConic) => squareRoot(subtract(along, across));

export function verticesOf(conic: Conic): Point[] {
  return conic.shape === 'parabola'
    ? [conic.vertex]
    : bothWays(conic.centre, conic.axis, squareRoot(conic.along));
}

export function fociOf(conic: Conic): Point[] {
  return conic.shape === 'parabola'
    ? [moved(conic.vertex, conic.axis, conic.focal)]
    : bothWays(conic.centre, conic.axis, focalDistance(conic));
}

/** The second route: the vertices, and the ends of the chords through the foci, fix the curve. */
function confirms(conic: Given<Conic>): Check {
  const halfChord =
    conic.shape === 'parabola'
      ? add(conic.focal, conic.focal)
      : divide(conic.across, squareRoot(conic.along));
  const ends = fociOf(conic).flatMap((focus) => bothWays(focus, otherAxis(conic.axis), halfChord));
  return [...verticesOf(conic), ...ends].every((point) => liesOn(conic.gap, point)) && ON_THE_CURVE;
}

function shownFeature<Shape extends Conic>(
  word: Word,
  takes: Taker<Given<Shape>>,
  show: (conic: Given<Shape>, context: Context) => Expr[],
) {
  return defineWritten({
    name: word.name,
    takes: [takes],
    solve: ([conic]) => conic,
    check: ([conic]) => confirms(conic),
    write: (conic, context) => inARow(show(conic, context), MESSAGES.noSolution, context),
    arrangement: 'set',
    wording: featureWording(word),
  });
}

function pointFeature<Shape extends Conic>(
  word: Word,
  takes: Taker<Given<Shape>>,
  find: (conic: Shape) => Point[],
) {
  return shownFeature(word, takes, (conic, context) =>
    find(conic).map((point) => pointOf(point, context)),
  );
}

function sizeFeature<Shape extends Conic>(
  word: Word,
  takes: Taker<Given<Shape>>,
  find: (conic: Shape) => Exact,
) {
  return defineOperation({
    name: word.name,
    takes: [takes],
    solve: ([conic]) => scalarOf(find(conic)),
    check: ([conic]) => confirms(conic),
    wording: featureWording(word),
  });
}

const [central, withFoci] = [
  conicOfShape('circle', 'ellipse', 'hyperbola'),
  conicOfShape('ellipse', 'hyperbola'),
];
const [circle, ellipse, hyperbola] = [
  conicOfShape('circle'),
  conicOfShape('ellipse'),
  conicOfShape('hyperbola'),
];
/** Spanish and Portuguese books often count the ends of an ellipse's minor axis as vertices too. */
const withTwoVertices: Taker<Given<CentralConic>> = (term, context) => {
  const conic = withFoci(term, context);
  return conic.shape === 'ellipse' && context.language !== 'en'
    ? fail('unsupported', 'an ellipse may be meant to have two vertices or four')
    : conic;
};

const twice = (value: Exact) => add(value, value);

function asymptotesOf({ centre: [x, y], axis, along, across }: CentralConic): Expr[] {
  const ratio = squareRoot(divide(negative(across), along));
  const steepness = axis === 0 ? ratio : divide(exact(1), ratio);
  return [steepness, negative(steepness)].map((slope) =>
    equationOfLine({ kind: 'line', a: slope, b: exact(-1), c: subtract(multiply(slope, x), y) }),
  );
}

export const hyperbolaAsymptotes = shownFeature(w.asymptotes, hyperbola, asymptotesOf);
export const standardForm = shownFeature(w.standardForm, anyConic, (conic) => [
  standardEquation(conic),
]);
export const vertexOfParabola = pointFeature(w.vertex, aParabola, verticesOf);

export const CONIC_FEATURES = {
  centre: pointFeature(w.centre, central, ({ centre }) => [centre]),
  radius: sizeFeature(w.radius, circle, ({ along }) => squareRoot(along)),
  vertices: pointFeature(w.vertices, withTwoVertices, verticesOf),
  covertices: pointFeature(w.covertices, ellipse, ({ centre, axis, across }) =>
    bothWays(centre, otherAxis(axis), squareRoot(across)),
  ),
  foci: pointFeature(w.foci, withFoci, fociOf),
  focus: pointFeature(w.focus, aParabola, fociOf),
  directrix: shownFeature(w.directrix, aParabola, ({ vertex, axis, focal }, context) => [
    named(LETTERS[axis], asAsked(subtract(vertex[axis], focal), context)),
  ]),
  axisOfSymmetry: shownFeature(w.axisOfSymmetry, aParabola, ({ vertex, axis }, context) => [
    named(LETTERS[otherAxis(axis)], asAsked(vertex[otherAxis(axis)], context)),
  ]),
  area: sizeFeature(w.area, conicOfShape('ellipse', 'circle'), ({ along, across }) =>
    multiply(PI, squareRoot(multiply(along, across))),
  ),
  eccentricity: sizeFeature(w.eccentricity, withFoci, (conic) =>
    divide(focalDistance(conic), squareRoot(conic.along)),
  ),
  majorAxis: sizeFeature(w.majorAxis, ellipse, ({ along }) => twice(squareRoot(along))),
  minorAxis: sizeFeature(w.minorAxis, ellipse, ({ across }) => twice(squareRoot(across))),
  betweenFoci: sizeFeature(w.betweenFoci, withFoci, (conic) => twice(focalDistance(conic))),
};

export const kindOfConic = defineOperation({
  name: 'kindOfConic',
  takes: [anyConic],
  solve: ([{ shape }]): Finding => ({ kind: 'finding', word: w[shape], rivals: [] }),
  check: ([conic]) => confirms(conic),
  wording: {
    en: 'the kind of conic of {0}',
    pt: 'o tipo de cônica de {0}',
    es: 'el tipo de cónica de {0}',
  },
});
