import { subtract } from './exact.js';
import type { Exact } from './normal-form.js';
import { compareWithZero, isSame, type Sameness } from './sameness.js';
import { withTrigonometricIdentities } from './trigonometry.js';

/** `equal` is shown by algebra alone. `different` is shown by algebra, or at a sample point. */
export function compare(a: Exact, b: Exact): Sameness {
  return compareWithZero(subtract(a, b), withTrigonometricIdentities);
}

export const isEqual = (a: Exact, b: Exact): boolean => isSame(compare(a, b));
