import { someOf } from '../dataset/some-of.js';

/** A copy of the key, beside fields that are not understood, is likelier than a perfect score. */
export function copiesKey(unknown: readonly string[]): string {
  const names = someOf(unknown.map((name) => `"${name}"`));
  return `repeats the key in every answer, and its responses may be in ${names}; name their field with --field response=PATH`;
}
