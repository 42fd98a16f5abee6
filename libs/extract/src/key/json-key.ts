import type { ColumnLog } from '../dataset/columns.js';
import { Entry, jsonEntries } from '../dataset/entry.js';
import { Layout } from '../dataset/layout.js';
import type { OpenFile } from '../files/source-file.js';
import { isObject, jsonValues } from '../json/json-values.js';
import { type KeyLine, keyLine } from './key-line.js';
import { KeyRowReader } from './key-row.js';

/** Records with an id and a key, one object from id to key, or a bare list of keys. */
export function readJsonKey(file: OpenFile, log: ColumnLog): KeyLine[] {
  const rows = new KeyRowReader(log);
  const values = [...jsonValues(file)];
  if (values.some(({ value }) => isObject(value)))
    return [...jsonEntries(file, values)].flatMap((entry) => linesOf(entry, rows));
  return values.map(({ value, place }) => {
    const entry = new Entry(file, place, new Layout(['key']), [value]);
    return keyLine(undefined, entry.text('key'), place);
  });
}

function linesOf(entry: Entry, rows: KeyRowReader): KeyLine[] {
  if (entry.layout.has('key', 'keyText', 'keyIndex', 'answer', 'id')) return rows.linesOf(entry);
  return entry.layout.names.map((name, column) =>
    keyLine(name, entry.asText(entry.values[column], `the key of "${name}"`), `entry "${name}"`),
  );
}
