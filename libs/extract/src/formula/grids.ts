import { boxAround, heightOf } from '../page/box.js';
import { type Atom, withBuilt } from './atom.js';
import { matrixIn } from './matrices.js';
import { beside } from './sides.js';
import { systemAt } from './systems.js';

/** Joins tall brackets to the rows that they hold: matrices, determinants and systems. */
export function withGrids(atoms: readonly Atom[]): readonly Atom[] {
  const fences = atoms
    .filter((atom) => atom.kind === 'fence' && heightOf(atom) > atom.size * 1.15)
    .sort((one, other) => heightOf(one) - heightOf(other) || one.left - other.left);
  let result = atoms;
  const paired = new Set<Atom>();
  for (const fence of fences) {
    if (paired.has(fence) || !result.includes(fence)) continue;
    const partner = partnerOf(fence, fences, result);
    if (partner) paired.add(partner);
    const grid = partner ? matrixIn(fence, partner, result) : systemAt(fence, result);
    if (grid) result = withBuilt(result, grid);
  }
  return result;
}

/** The bracket of the same height that closes `fence`, with no wide gap on the way. */
function partnerOf(fence: Atom, fences: readonly Atom[], atoms: readonly Atom[]): Atom | undefined {
  const closer = ')]}|'['([{|'.indexOf(fence.text)];
  if (!closer) return undefined;
  const reach = boxAround(beside(fence, atoms, 1)).right;
  const level = fences
    .filter(
      (other) =>
        other.left > fence.left &&
        other.left < reach &&
        Math.abs(other.top - fence.top) + Math.abs(other.bottom - fence.bottom) < fence.size * 0.3,
    )
    .sort((one, other) => one.left - other.left);
  let depth = 0;
  return level.find(({ text }) => {
    if (text === closer) return depth-- === 0;
    if (text === fence.text) depth++;
    return false;
  });
}
