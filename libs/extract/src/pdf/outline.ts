import type { Point } from '../page/glyph.js';

/** How many points follow each command of a path: move, line, cubic curve, quadratic curve and close. */
const POINTS = [1, 1, 3, 2, 0];
const [MOVE, CLOSE] = [0, 4];
const STEPS = 12;

/** Visits the control points of each line and curve of a path, as PDF.js writes it. */
function eachStroke(path: Float32Array, visit: (controls: Point[]) => void): void {
  let pen: Point = [0, 0];
  let start = pen;
  for (let at = 0; at < path.length;) {
    const command = path[at++] ?? MOVE;
    const controls = command === CLOSE ? [pen, start] : [pen];
    for (let count = POINTS[command] ?? 0; count > 0; count--)
      controls.push([path[at++] ?? 0, path[at++] ?? 0]);
    const end = controls.at(-1) ?? pen;
    if (command === MOVE) start = end;
    // A Type 1 glyph opens with an empty line at its origin, which leaves no ink.
    else if (end[0] !== pen[0] || end[1] !== pen[1]) visit(controls);
    pen = end;
  }
}

/** Left, bottom, right and top. Fonts put a corner at each extreme of an outline. */
export function boundsOf(path: Float32Array): number[] | undefined {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  eachStroke(path, (controls) => {
    const [x, y] = controls.at(-1) as Point;
    left = Math.min(left, x);
    bottom = Math.min(bottom, y);
    right = Math.max(right, x);
    top = Math.max(top, y);
  });
  return left < right ? [left, bottom, right, top] : undefined;
}

export function pointsAlong(path: Float32Array): Point[] {
  const points: Point[] = [];
  eachStroke(path, (controls) => {
    for (let step = 1; step <= STEPS; step++) points.push(pointAt(controls, step / STEPS));
  });
  return points;
}

/** De Casteljau's way to a point of a Bézier curve. */
function pointAt(controls: readonly Point[], share: number): Point {
  if (controls.length <= 1) return controls[0] ?? [0, 0];
  const between = controls.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = controls[index] as Point;
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return pointAt(between, share);
}
