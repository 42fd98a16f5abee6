import type { Entry } from '../dataset/entry.js';
import type { DatasetItem } from '../dataset/item.js';
import { fieldNamed } from '../lexicon/words.js';

/** So many of a file's first rows are enough to show that it has another order. */
export const TELLING_ROWS = 20;

/**
 * Why rows that name no question cannot be matched by their order, if a field that is not read
 * holds the ids, the words or the keys of other questions than those in their places.
 */
export function otherOrderOf(
  rows: readonly Entry[],
  unread: readonly string[],
  items: readonly DatasetItem[],
): string | undefined {
  const keys = rows[0]?.layout.names.filter((name) => fieldNamed(name)?.field === 'key') ?? [];
  const valuesOf = (name: string) => rows.map((row) => textOf(row.named(name)));
  const naming = [...unread, ...keys].find((name) => {
    const values = valuesOf(name);
    // A number may count anything.
    if (new Set(values).size < values.length || values.some((value) => !/\p{L}/u.test(value)))
      return false;
    return (
      areOthers(values, items, ({ id }) => id) ||
      areOthers(values, items, ({ question }) => question.question)
    );
  });
  if (naming) return `has another order than the dataset; give --field id=${naming}`;
  const key = keys.find((name) =>
    areOthers(valuesOf(name), items, ({ question }) => question.expected_answer ?? ''),
  );
  return (
    key &&
    `has another order than the dataset, as its "${key}" shows; name a field of both files with --field id=PATH`
  );
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** Whether each value is some question's, and most are not that of the question in their place. */
function areOthers(
  values: readonly string[],
  items: readonly DatasetItem[],
  valueOf: (item: DatasetItem) => string,
): boolean {
  const misplaced = values.filter((value, at) => items[at] && value !== valueOf(items[at]));
  if (misplaced.length * 2 <= values.length) return false;
  const unseen = new Set(values);
  return items.some((item) => unseen.delete(valueOf(item)) && unseen.size === 0);
}
