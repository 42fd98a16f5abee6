import { centreOf } from '../page/box.js';
import type { Box } from '../page/span.js';
import type { Atom } from './atom.js';

/** To the right, or to the left. */
export type Side = 1 | -1;

/** In ems: the widest gap between the columns that a bracket holds. */
const COLUMN_GAP = 3.2;

/** Where a box starts and ends, for one who walks towards a side. */
export function along(side: Side) {
  return {
    start: (box: Box) => (side > 0 ? box.left : -box.right),
    end: (box: Box) => (side > 0 ? box.right : -box.left),
  };
}

/** The atoms level with a bracket on one side of it, from the nearest up to a wide gap. */
export function beside(fence: Atom, atoms: readonly Atom[], side: Side): Atom[] {
  const { start, end } = along(side);
  const slack = fence.size * 0.2;
  const isLevel = ({ axis }: Atom) => axis > fence.top - slack && axis < fence.bottom + slack;
  const level = atoms
    .filter((atom) => isLevel(atom) && (centreOf(atom) - centreOf(fence)) * side > 0)
    .sort((one, other) => start(one) - start(other));
  let reach = end(fence);
  const count = level.findIndex((atom) => {
    const isApart = start(atom) - reach > fence.size * COLUMN_GAP;
    reach = Math.max(reach, end(atom));
    return isApart;
  });
  return count < 0 ? level : level.slice(0, count);
}
