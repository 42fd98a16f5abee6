// The second route for figures: each is built from points and measured, with none of the formulas.

import { itemAt } from '@quaestio/math';

export type Measures = Record<string, number>;
type Corner = [x: number, y: number];

const ARC_POINTS = 2000;

const gap = ([x1, y1]: Corner, [x2, y2]: Corner) => Math.hypot(x2 - x1, y2 - y1);

const alongEdges = (corners: Corner[], measure: (from: Corner, to: Corner) => number) =>
  corners.reduce(
    (total, from, index) => total + measure(from, itemAt(corners, (index + 1) % corners.length)),
    0,
  );

/** The diagonal joins the first corner to the third, and the closing side is the last to the first. */
export function polygon(...corners: Corner[]): Measures & { area: number; perimeter: number } {
  const closing = gap(itemAt(corners, -1), itemAt(corners, 0));
  return {
    area: Math.abs(alongEdges(corners, ([x1, y1], [x2, y2]) => x1 * y2 - x2 * y1)) / 2,
    perimeter: alongEdges(corners, gap),
    diagonal: gap(itemAt(corners, 0), itemAt(corners, 2)),
    hypotenuse: closing,
    side: closing,
    height: Math.max(...corners.map(([, y]) => y)),
  };
}

export const rectangle = (a: number, b: number) => polygon([0, 0], [a, 0], [a, b], [0, b]);

/** The third corner is where two circles about the ends of the first side meet. */
export function triangleWithSides(a: number, b: number, c: number): Measures {
  const x = (a * a + c * c - b * b) / (2 * a);
  return polygon([0, 0], [a, 0], [x, Math.sqrt(c * c - x * x)]);
}

function arc(radius: number, turn: number): Corner[] {
  return Array.from({ length: ARC_POINTS + 1 }, (_, index) => {
    const angle = (turn * index) / ARC_POINTS;
    return [radius * Math.sin(angle), radius * Math.cos(angle)];
  });
}

export function disc(radius: number): Measures {
  const rim = arc(radius, 2 * Math.PI);
  const { area, perimeter } = polygon(...rim);
  return {
    area,
    perimeter,
    length: perimeter,
    diameter: gap(itemAt(rim, 0), itemAt(rim, ARC_POINTS / 2)),
  };
}

export function prism(a: number, b: number, height: number): Measures {
  const { area, perimeter } = rectangle(a, b);
  return { volume: area * height, surface: 2 * area + perimeter * height };
}

/** The solid that an outline sweeps about the vertical axis, by the theorems of Pappus. */
export function turned(...outline: Corner[]): Measures {
  const surface =
    2 * Math.PI * alongEdges(outline, (from, to) => (gap(from, to) * (from[0] + to[0])) / 2);
  const moment = alongEdges(outline, ([x1, y1], [x2, y2]) => (x1 + x2) * (x1 * y2 - x2 * y1)) / 6;
  const diameter = 2 * Math.max(...outline.map(([x]) => x));
  return { volume: 2 * Math.PI * Math.abs(moment), surface, area: surface, diameter };
}

export const ball = (radius: number): Measures => turned(...arc(radius, Math.PI));
