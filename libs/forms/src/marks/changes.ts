import { isDeepStrictEqual } from 'node:util';
import { requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { Marker } from './marker.js';

/** Makes a correction, and tells how many real sessions it gave another mark for the question. */
export function countingChanges(scope: Scope, slug: string, id: number, correct: () => void) {
  const marks = () =>
    new Marker(scope, requireForm(scope, slug))
      .classSheets()
      .map(({ marked }) => marked.get(id)?.mark);
  const before = marks();
  correct();
  return marks().filter((mark, at) => !isDeepStrictEqual(mark, before[at])).length;
}
