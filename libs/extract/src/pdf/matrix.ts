import type { Box } from '../page/span.js';

export type Matrix = readonly [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function matrixOf(values: unknown): Matrix {
  return values ? (Array.from(values as ArrayLike<number>) as unknown as Matrix) : IDENTITY;
}

export function times([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ];
}

/** The box on the page around a rectangle, given as two opposite corners. */
export function placed(corners: readonly number[], [a, b, c, d, e, f]: Matrix): Box {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = corners;
  return {
    left: e + Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1),
    right: e + Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1),
    top: f + Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1),
    bottom: f + Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1),
  };
}
