import { binary, call, type Expr, literal, relation, symbol } from '@quaestio/verifier/internal';
import {
  either,
  optional,
  type Parser,
  repeated,
  rule,
  shared,
  table,
  words,
} from '../combinators.js';
import { items } from './collections.js';
import { count } from './numbers.js';
import { term } from './terms.js';

const shape = table({
  square: 'square',
  rectangle: 'rectangle',
  circle: 'circle',
  triangle: 'triangle',
  rightTriangle: 'rightTriangle',
  equilateralTriangle: 'equilateralTriangle',
  parallelogram: 'parallelogram',
  trapezoid: 'trapezoid',
  rhombus: 'rhombus',
  cube: 'cube',
  box: 'box',
  sphere: 'sphere',
  cylinder: 'cylinder',
  cone: 'cone',
});

/** A polygon, as its number of sides. */
const polygon = () =>
  either<number>(
    table({
      triangle: 3,
      quadrilateral: 4,
      pentagon: 5,
      hexagon: 6,
      heptagon: 7,
      octagon: 8,
      decagon: 10,
    }),
    rule(['polygon', 'with', count, 'side'], (sides) => (sides > 2 ? sides : undefined)),
  );

export const measureName = table({
  area: 'area',
  surfaceArea: 'surface',
  perimeter: 'perimeter',
  volume: 'volume',
  length: 'length',
  width: 'width',
  height: 'height',
  base: 'base',
  longerBase: 'bases1',
  shorterBase: 'bases2',
  bases: 'bases',
  side: 'side',
  dimensions: 'side',
  radius: 'radius',
  diameter: 'diameter',
  diagonal: 'diagonal',
  hypotenuse: 'hypotenuse',
  leg: 'leg',
  otherLeg: 'otherLeg',
});

const equal = (name: string, value: Expr) => relation(symbol(name), '=', value);

const numbered = (name: string, values: Expr[]) =>
  values.map((value, index) => equal(`${name}${index + 1}`, value));

/** "radius 3", "9 cm long", "catetos que medem 5 e 12". Several values number their names: leg1, leg2. */
const measure: Parser<Expr[]> = shared(() => {
  const named = rule(
    [
      optional(words(['the', 'a', 'its'])),
      measureName,
      optional(words(['measuring', 'is', '=', ':'])),
    ],
    (_, name) => name,
  );
  return either(
    rule([named, term], (name, value) => [equal(name, value)]),
    rule([named, either(items, repeated(term, 'by'))], (name, values) =>
      values.length > 1 ? numbered(name, values) : undefined,
    ),
    rule([term, optional(words(['of', 'in'])), measureName], (value, _, name) => [
      equal(name, value),
    ]),
    rule([term, 'by', repeated(term, 'by')], (first, rest) => numbered('side', [first, ...rest])),
  );
});

/** `object(kind, …measures)`: a figure or a progression, which the whole question is about. */
export const object = (kind: string, facts: Expr[]): Expr => call('object', symbol(kind), ...facts);

export const figure: Parser<Expr> = shared(() => {
  const measures = repeated(
    measure,
    either(words([',', 'and', 'by']), words('and', 'whose'), words(',', 'and')),
  );
  const described = rule(
    [',?', either(words(['with', 'whose', 'measuring', 'is']), words('that', 'is')), measures],
    (_, all) => all.flat(),
  );
  const determiner = optional(words(['a', 'this']));
  return either(
    rule([determiner, shape, optional(described)], (_, kind, facts) => object(kind, facts ?? [])),
    rule([determiner, measure, shape], (_, facts, kind) =>
      facts.length > 1 ? object(kind, facts) : undefined,
    ),
  );
});

/** A measure stated apart from its figure: "The radius is 3." */
export const statedMeasure: Parser<Expr> = shared(() =>
  either(
    rule([repeated(measure, 'and')], (all) => object('', all.flat())),
    rule(['the', measureName, 'of', 'a', shape, ['is', 'measuring'], items], (name, kind, values) =>
      object(kind, numbered(name, values)),
    ),
  ),
);

export const figureNoun: Parser<Expr> = shared(() =>
  either(
    rule(
      [measureName, optional(rule([['of', 'in', 'inA'], figure], (owner) => owner))],
      (name, owner) => call('measure', symbol(name), owner ?? object('', [])),
    ),
    rule(['interiorAngleSum', ['of', 'in'], 'a?', polygon()], (sides) =>
      binary(binary(literal(sides), '-', literal(2)), '*', call('degrees', literal(180))),
    ),
  ),
);
