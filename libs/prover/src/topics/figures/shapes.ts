import {
  ball,
  disc,
  type Measures,
  polygon,
  prism,
  rectangle,
  triangleWithSides,
  turned,
} from './constructions.js';

export interface Shape {
  /** The measures that fix it, each a length. The formulas call them a, b and c. */
  lengths: string[];
  /** The measures that follow from them. */
  formulas: Record<string, string>;
  conditions?: string[];
  construct(a: number, b: number, c: number): Measures;
}

/** The same figure under each way of naming its lengths. */
const namings = (names: string[], shape: Omit<Shape, 'lengths'>): Shape[] =>
  names.map((group) => ({ ...shape, lengths: group.split(' ') }));

const ROUND = { diameter: '2a' };

const ON_BASE = namings(['base height'], {
  formulas: { area: 'a b/2' },
  construct: (a, b) => polygon([0, 0], [a, 0], [a / 3, b]),
});

const TRAPEZOID: Omit<Shape, 'lengths'> = {
  formulas: { area: '(a + b) c/2' },
  construct: (a, b, c) => polygon([0, 0], [a, 0], [b, c], [0, c]),
};

/** For each figure, the ways that it may be described. The first that has every measure named is used. */
export const SHAPES = {
  square: namings(['side'], {
    formulas: { area: 'a^2', perimeter: '4a', diagonal: 'a sqrt(2)' },
    construct: (a) => rectangle(a, a),
  }),
  rectangle: namings(
    ['length width', 'base height', 'width height', 'length height', 'side1 side2'],
    {
      formulas: { area: 'a b', perimeter: '2(a + b)', diagonal: 'sqrt(a^2 + b^2)' },
      construct: rectangle,
    },
  ),
  circle: namings(['radius'], {
    formulas: { ...ROUND, area: 'π a^2', perimeter: '2π a', length: '2π a' },
    construct: disc,
  }),
  triangle: [
    ...ON_BASE,
    ...namings(['side1 side2 side3'], {
      formulas: {
        perimeter: 'a + b + c',
        area: 'sqrt((a + b + c)(a + b - c)(a + c - b)(b + c - a))/4',
      },
      conditions: ['a + b > c', 'a + c > b', 'b + c > a'],
      construct: triangleWithSides,
    }),
  ],
  rightTriangle: [
    ...namings(['leg1 leg2', 'leg otherLeg'], {
      formulas: {
        hypotenuse: 'sqrt(a^2 + b^2)',
        area: 'a b/2',
        perimeter: 'a + b + sqrt(a^2 + b^2)',
      },
      construct: (a, b) => polygon([a, 0], [0, 0], [0, b]),
    }),
    ...ON_BASE,
  ],
  equilateralTriangle: namings(['side'], {
    formulas: { area: 'a^2 sqrt(3)/4', perimeter: '3a', height: 'a sqrt(3)/2' },
    construct: (a) => triangleWithSides(a, a, a),
  }),
  parallelogram: namings(['base height'], {
    formulas: { area: 'a b' },
    construct: (a, b) => polygon([0, 0], [a, 0], [a + b, b], [b, b]),
  }),
  trapezoid: [
    ...namings(['bases1 bases2 height'], TRAPEZOID),
    ...namings(['longerBase shorterBase height'], { ...TRAPEZOID, conditions: ['a > b'] }),
  ],
  rhombus: [
    ...namings(['side'], { formulas: { perimeter: '4a' }, construct: (a) => rectangle(a, a) }),
    ...namings(['diagonal1 diagonal2'], {
      formulas: { area: 'a b/2', side: 'sqrt(a^2 + b^2)/2', perimeter: '2 sqrt(a^2 + b^2)' },
      construct: (a, b) => polygon([a / 2, 0], [0, b / 2], [-a / 2, 0], [0, -b / 2]),
    }),
  ],
  cube: namings(['side'], {
    formulas: { volume: 'a^3', surface: '6a^2' },
    construct: (a) => prism(a, a, a),
  }),
  box: namings(['length width height', 'side1 side2 side3'], {
    formulas: { volume: 'a b c', surface: '2(a b + a c + b c)' },
    construct: prism,
  }),
  sphere: namings(['radius'], {
    formulas: { ...ROUND, volume: '4π a^3/3', surface: '4π a^2', area: '4π a^2' },
    construct: ball,
  }),
  cylinder: namings(['radius height'], {
    formulas: { ...ROUND, volume: 'π a^2 b', surface: '2π a (a + b)' },
    construct: (a, b) => turned([0, 0], [a, 0], [a, b], [0, b]),
  }),
  cone: namings(['radius height'], {
    formulas: { ...ROUND, volume: 'π a^2 b/3' },
    construct: (a, b) => turned([0, 0], [a, 0], [0, b]),
  }),
} satisfies Record<string, Shape[]>;

export const dimensionOf = (measure: string): number =>
  ({ area: 2, surface: 2, volume: 3 })[measure] ?? 1;
