import type { Mark, MarkingScheme, MarkTotal } from '@quaestio/contracts';
import { rounded } from './rounded.js';

export const DEFAULT_SCALE = 100;
/** Enough for three thirds to make a whole, and for no sum to show a float's dust. */
export const POINT_PLACES = 4;
const GRADE_PLACES = 2;

/** A pupil's total and grade. Penalties never take a total below zero. */
export function totalOf(marks: Iterable<Mark>, scheme: MarkingScheme = {}): MarkTotal {
  let [earned, most, pending] = [0, 0, 0];
  for (const { result, points, max_points } of marks) {
    earned += points;
    most += max_points;
    if (result === 'undecided') pending += max_points;
  }
  const points = Math.max(0, earned);
  const scale = scheme.scale ?? DEFAULT_SCALE;
  return {
    points: rounded(points, POINT_PLACES),
    max_points: rounded(most, POINT_PLACES),
    pending_points: rounded(pending, POINT_PLACES),
    grade: most > 0 ? rounded((scale * points) / most, GRADE_PLACES) : null,
  };
}
