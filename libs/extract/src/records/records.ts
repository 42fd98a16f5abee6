import type { OpenFile } from '../files/source-file.js';
import { isJson, jsonValues, type PlacedValue } from '../json/json-values.js';

/** Whether a file holds objects, and not a table or a document. */
export function hasRecords(file: OpenFile): boolean {
  return file.kind === 'parquet' || isJson(file);
}

/** The records of JSON or Parquet, in batches. */
export async function* recordsOf(file: OpenFile): AsyncGenerator<Iterable<PlacedValue>> {
  if (file.kind === 'parquet') yield* (await import('./parquet.js')).parquetRecords(file);
  else yield jsonValues(file);
}
