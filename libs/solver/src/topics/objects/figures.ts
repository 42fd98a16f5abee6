import {
  type Expr,
  fail,
  literal,
  parseNotation,
  relation,
  substitute,
  symbol,
  symbolsOf,
} from '@quaestio/verifier/internal';

interface Shape {
  /** The measures that fix it, each a length, by the letter that the formulas use. */
  lengths: Record<string, string>;
  /** The measures that follow from them. */
  formulas: Record<string, string>;
  conditions?: string[];
}

/** The same formulas in a, b and c, under each way of naming those lengths. */
function namings(names: string[], formulas: Shape['formulas']): Shape[] {
  const lettered = (group: string) =>
    group.split(' ').map((name, index) => [name, 'abc'.charAt(index)] as const);
  return names.map((group) => ({ lengths: Object.fromEntries(lettered(group)), formulas }));
}

const ROUND = { diameter: '2r' };
const BASE_AND_HEIGHT = { base: 'b', height: 'h' };

/** For each figure, the ways that it may be described. The first that has every measure named is used. */
const SHAPES: Record<string, Shape[]> = {
  square: [
    { lengths: { side: 's' }, formulas: { area: 's^2', perimeter: '4s', diagonal: 's sqrt(2)' } },
  ],
  rectangle: namings(
    ['length width', 'base height', 'width height', 'length height', 'side1 side2'],
    { area: 'a b', perimeter: '2(a + b)', diagonal: 'sqrt(a^2 + b^2)' },
  ),
  circle: [
    {
      lengths: { radius: 'r' },
      formulas: { ...ROUND, area: 'π r^2', perimeter: '2π r', length: '2π r' },
    },
  ],
  triangle: [
    { lengths: BASE_AND_HEIGHT, formulas: { area: 'b h/2' } },
    {
      lengths: { side1: 'a', side2: 'b', side3: 'c' },
      formulas: {
        perimeter: 'a + b + c',
        area: 'sqrt((a + b + c)(a + b - c)(a + c - b)(b + c - a))/4',
      },
      conditions: ['a + b > c', 'a + c > b', 'b + c > a'],
    },
  ],
  rightTriangle: [
    ...namings(['leg1 leg2', 'leg otherLeg'], {
      hypotenuse: 'sqrt(a^2 + b^2)',
      area: 'a b/2',
      perimeter: 'a + b + sqrt(a^2 + b^2)',
    }),
    { lengths: BASE_AND_HEIGHT, formulas: { area: 'b h/2' } },
  ],
  equilateralTriangle: [
    {
      lengths: { side: 's' },
      formulas: { area: 's^2 sqrt(3)/4', perimeter: '3s', height: 's sqrt(3)/2' },
    },
  ],
  parallelogram: [{ lengths: BASE_AND_HEIGHT, formulas: { area: 'b h' } }],
  trapezoid: [
    { lengths: { bases1: 'a', bases2: 'b', height: 'h' }, formulas: { area: '(a + b) h/2' } },
  ],
  rhombus: [
    { lengths: { side: 's' }, formulas: { perimeter: '4s' } },
    {
      lengths: { diagonal1: 'a', diagonal2: 'b' },
      formulas: { area: 'a b/2', side: 'sqrt(a^2 + b^2)/2', perimeter: '2 sqrt(a^2 + b^2)' },
    },
  ],
  cube: [{ lengths: { side: 's' }, formulas: { volume: 's^3', surface: '6s^2' } }],
  box: namings(['length width height', 'side1 side2 side3'], {
    volume: 'a b c',
    surface: '2(a b + a c + b c)',
  }),
  sphere: [
    {
      lengths: { radius: 'r' },
      formulas: { ...ROUND, volume: '4π r^3/3', surface: '4π r^2', area: '4π r^2' },
    },
  ],
  cylinder: [
    {
      lengths: { radius: 'r', height: 'h' },
      formulas: { ...ROUND, volume: 'π r^2 h', surface: '2π r (r + h)' },
    },
  ],
  cone: [{ lengths: { radius: 'r', height: 'h' }, formulas: { ...ROUND, volume: 'π r^2 h/3' } }],
};

export const dimensionOf = (measure: string): number =>
  ({ area: 2, surface: 2, volume: 3 })[measure] ?? 1;

/** The equations that tie the named measures of a figure together, and what any real one must meet. */
export function figureFacts(kind: string, measures: readonly string[]): Expr[] {
  const shape = SHAPES[kind]?.find(({ lengths, formulas }) =>
    measures.every((name) => name in lengths || name in formulas),
  );
  if (!shape) return fail('unsupported', 'these measures of this figure are not covered');
  const letters = new Map(
    Object.entries(shape.lengths).map(([name, letter]) => [letter, symbol(name)]),
  );
  const read = (formula: string) =>
    substitute(parseNotation(formula, { isFunction: () => false }), letters);
  const equations = Object.entries(shape.formulas).flatMap(([name, formula]) =>
    measures.includes(name) ? relation(symbol(name), '=', read(formula)) : [],
  );
  const conditions = (shape.conditions ?? []).map(read);
  const positives = symbolsOf(...equations, ...conditions, ...measures.map(symbol)).map((name) =>
    relation(symbol(name), '>', literal(0)),
  );
  return [...equations, ...conditions, ...positives];
}
