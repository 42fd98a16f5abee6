import type { Atom } from './atom.js';
import { withGrids } from './grids.js';
import { withLimits } from './limits.js';

/** Builds what large signs and tall brackets hold. */
export function withSigns(atoms: readonly Atom[]): readonly Atom[] {
  return withGrids(withLimits(atoms));
}
