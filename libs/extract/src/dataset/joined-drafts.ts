import type { ColumnReading } from '@quaestio/contracts';
import { shortNames } from '../files/sources.js';
import type { Drafts } from './item.js';

export interface FileDrafts extends Drafts {
  name: string;
}

/** The questions of several files as one set. A file's name is the category of those that have none. */
export function joinedDrafts(parts: readonly FileDrafts[]): Required<Drafts> {
  const paths = [...new Set(parts.map(({ name }) => name))];
  const names = shortNames(paths);
  for (const { name, drafts } of paths.length > 1 ? parts : []) {
    const category = names[paths.indexOf(name)];
    for (const draft of drafts) {
      draft.category ??= category;
      draft.place = `${name}, ${draft.place}`;
      if (draft.writtenKey) draft.writtenKey.place = draft.place;
    }
  }
  const named = ({ name, warnings }: FileDrafts) =>
    warnings.map((warning) => (paths.length > 1 ? `${name}: ${warning}` : warning));
  return {
    drafts: parts.flatMap(({ drafts }) => drafts),
    warnings: parts.flatMap(named),
    columns: distinctColumns(parts.flatMap(({ columns = [] }) => columns)),
  };
}

/** A column that many files or parts share is told of once, under the first that has it. */
export function distinctColumns(columns: readonly ColumnReading[]): ColumnReading[] {
  const firsts = new Map<string, ColumnReading>();
  for (const column of columns) {
    const key = JSON.stringify({ ...column, file: undefined });
    if (!firsts.has(key)) firsts.set(key, column);
  }
  return [...firsts.values()];
}
