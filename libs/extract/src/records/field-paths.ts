import { isObject } from '../json/json-values.js';

export const MAPPED_FIELDS = [
  'id',
  'question',
  'context',
  'options',
  'answer',
  'accepted',
  'category',
  'response',
  'model',
] as const;
export type MappedField = (typeof MAPPED_FIELDS)[number];

/**
 * Where each field is, in files whose names for them are not known. A path is a column's name, or
 * steps into a record, as in `doc.choices[0].text`. Several are joined by `+` or a comma.
 */
export type FieldPaths = Partial<Record<MappedField, string>>;

type Fields = Record<string, unknown>;

/** The paths that are joined in one. A field's own name may hold the signs that join. */
export function pathsIn(joined: string, fields: Fields): string[] {
  return Object.hasOwn(fields, joined) ? [joined] : joined.split(/[+,]/).map((path) => path.trim());
}

export function stepsOf(path: string, fields: Fields): string[] {
  return Object.hasOwn(fields, path)
    ? [path]
    : path.split(/[.[\]]+/).filter((step) => step !== '' && step !== '*');
}

/** Undefined where the record has no such path. */
export function valueAt(path: string, fields: Fields): unknown {
  return stepsOf(path, fields).reduce(memberOf, fields);
}

function memberOf(value: unknown, step: string): unknown {
  if (isObject(value)) return Object.hasOwn(value, step) ? value[step] : undefined;
  if (!Array.isArray(value)) return undefined;
  if (/^-?\d+$/.test(step)) return value.at(Number(step));
  // A name steps into every member of a list.
  const members = value.map((member) => memberOf(member, step));
  return members.some((member) => member !== undefined) ? members : undefined;
}
