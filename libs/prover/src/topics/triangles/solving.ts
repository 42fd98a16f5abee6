import {
  approximateReal,
  binary,
  call,
  enclose,
  type Expr,
  fail,
  itemAt,
  literal,
} from '@quaestio/math';
import { raised } from '../../values/terms.js';

/** Side i lies opposite angle i. */
export interface Triangle<Part = Expr> {
  sides: Part[];
  angles: Part[];
}

export type Law = 'sines' | 'cosines';

const CORNERS = [0, 1, 2];
const othersOf = (corner: number): [number, number] => [(corner + 1) % 3, (corner + 2) % 3];
export const estimate = (part: Expr): number => approximateReal(part).toNumber();

const times = (a: Expr, b: Expr) => binary(a, '*', b);
const square = (side: Expr) => raised(enclose(side), 2);
const remainingAngle = (a: Expr, b: Expr) =>
  binary(binary(call('degrees', literal(180)), '-', enclose(a)), '-', enclose(b));

function angleByCosines(sides: Expr[], corner: number): Expr {
  const [b, c] = othersOf(corner).map((other) => itemAt(sides, other)) as [Expr, Expr];
  const top = binary(binary(square(b), '+', square(c)), '-', square(itemAt(sides, corner)));
  return call('acos', binary(top, '/', times(times(literal(2), b), c)));
}

const bySides = (sides: Expr[]): Triangle => ({
  sides,
  angles: CORNERS.map((corner) => angleByCosines(sides, corner)),
});

/** Every part from three of them, with the law that finds them. Two triangles, or none, are refused. */
export function solved({ sides, angles }: Triangle<Expr | undefined>): Triangle & { law: Law } {
  const known = (parts: (Expr | undefined)[]) => CORNERS.filter((corner) => parts[corner]);
  const [knownSides, knownAngles] = [known(sides), known(angles)];
  const part = (parts: (Expr | undefined)[], corner: number) =>
    parts[corner] ?? fail('unsupported', 'a part of the triangle is missing');
  if (knownSides.length === 0 || knownSides.length + knownAngles.length !== 3) {
    return fail('unsupported', 'a triangle is solved from three parts, one of them a side');
  }
  if (knownSides.length === 3)
    return { ...bySides(CORNERS.map((corner) => part(sides, corner))), law: 'cosines' };

  const corner = itemAt(knownAngles, 0);
  const angle = part(angles, corner);
  if (knownSides.length === 2 && !sides[corner]) {
    const [b, c] = othersOf(corner).map((other) => part(sides, other)) as [Expr, Expr];
    const opposite = call(
      'sqrt',
      binary(
        binary(square(b), '+', square(c)),
        '-',
        times(times(times(literal(2), b), c), call('cos', angle)),
      ),
    );
    const all = bySides(CORNERS.map((one) => sides[one] ?? opposite));
    return { sides: all.sides, angles: all.angles.with(corner, angle), law: 'cosines' };
  }

  const found = [...angles];
  if (knownSides.length === 2) {
    const other = itemAt(
      knownSides.filter((one) => one !== corner),
      0,
    );
    const [facing, beside] = [part(sides, corner), part(sides, other)];
    if (estimate(facing) < estimate(beside))
      fail('unsupported', 'these parts may make two triangles, or none');
    found[other] = call('asin', binary(times(beside, call('sin', angle)), '/', facing));
  }
  const all = CORNERS.map(
    (one) =>
      found[one] ??
      remainingAngle(...(othersOf(one).map((other) => part(found, other)) as [Expr, Expr])),
  );
  const anchor = sides[corner] ? corner : itemAt(knownSides, 0);
  const bySines = (one: number) =>
    binary(
      times(part(sides, anchor), call('sin', itemAt(all, one))),
      '/',
      call('sin', itemAt(all, anchor)),
    );
  return { sides: CORNERS.map((one) => sides[one] ?? bySines(one)), angles: all, law: 'sines' };
}

/** Walks round the triangle, turning at each corner. It must close, having turned once. */
export function closes({ sides, angles }: Triangle<number>): boolean {
  let [x, y, heading] = [0, 0, 0];
  for (const corner of CORNERS) {
    x += itemAt(sides, corner) * Math.cos(heading);
    y += itemAt(sides, corner) * Math.sin(heading);
    heading += Math.PI - itemAt(angles, (corner + 2) % 3);
  }
  const isProper = [...sides, ...angles].every((part) => part > 1e-9);
  return (
    isProper &&
    Math.hypot(x, y) < 1e-9 * Math.max(...sides) &&
    Math.abs(heading - 2 * Math.PI) < 1e-9
  );
}
