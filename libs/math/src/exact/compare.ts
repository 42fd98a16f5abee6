import { subtract } from './exact.js';
import { withAnglesOpened } from './multiple-angles.js';
import type { Exact } from './normal-form.js';
import { compareWithZero, isSame, type Sameness } from './sameness.js';
import { withTrigonometricIdentities } from './trigonometry.js';

/** `equal` is shown by algebra alone. `different` is shown by algebra, or at a sample point. */
export function compare(a: Exact, b: Exact): Sameness {
  const gap = subtract(a, b);
  const sameness = compareWithZero(gap, withTrigonometricIdentities);
  return sameness === 'undecided' ? compareWithZero(gap, withAnglesOpened) : sameness;
}

export const isEqual = (a: Exact, b: Exact): boolean => isSame(compare(a, b));
