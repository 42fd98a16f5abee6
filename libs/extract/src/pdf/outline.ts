import type { Point } from '../page/glyph.js';

/** How many points follow each command of a path: move, line, cubic curve, quadratic curve and close. */
const POINTS = [1, 1, 3, 2, 0];
const [MOVE, CLOSE] = [0, 4];

/** Points on a path as PDF.js writes it, `steps` of them along each of its lines and curves. */
export function pointsAlong(path: Float32Array, steps: number): Point[] {
  const points: Point[] = [];
  let pen: Point = [0, 0];
  let start = pen;
  for (let at = 0; at < path.length;) {
    const command = path[at++] ?? MOVE;
    const controls = command === CLOSE ? [pen, start] : [pen];
    for (let count = POINTS[command] ?? 0; count > 0; count--)
      controls.push([path[at++] ?? 0, path[at++] ?? 0]);
    // A Type 1 glyph opens with an empty line at its origin, which leaves no ink.
    const draws = command !== MOVE && controls.some(([x, y]) => x !== pen[0] || y !== pen[1]);
    for (let step = 1; draws && step <= steps; step++) points.push(pointAt(controls, step / steps));
    pen = controls.at(-1) ?? pen;
    if (command === MOVE) start = pen;
  }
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
