import type { OpenFile } from '../files/source-file.js';
import type { FieldPaths } from '../records/field-paths.js';
import { recordsOf } from '../records/records.js';
import { ColumnLog } from './columns.js';
import { DraftReader } from './draft-reader.js';
import { jsonEntries } from './entry.js';
import type { Draft, Drafts } from './item.js';

/** The questions of JSON or Parquet. */
export async function readJsonQuestions(
  file: OpenFile,
  { fields }: { fields?: FieldPaths | undefined },
): Promise<Drafts> {
  const log = new ColumnLog(file.name);
  const reader = new DraftReader(log, fields);
  const drafts: Draft[] = [];
  for await (const records of recordsOf(file)) {
    for (const entry of jsonEntries(file, records, fields))
      drafts.push(reader.fromRecord(reader.mapper.mapped(entry)));
  }
  reader.mapper.requirePathsSeen();
  return { drafts, warnings: [], columns: log.list() };
}
