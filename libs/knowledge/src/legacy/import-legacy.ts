import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { isInputError, LIMITS, parseInput } from '@quaestio/contracts';
import { decodeText, LOCAL_OWNER } from '@quaestio/contracts/internal';
import type { Database } from '@quaestio/storage';
import * as v from 'valibot';
import {
  checkDocument,
  listDocuments,
  type PreparedDocument,
  prepareDocument,
  saveDocument,
} from '../store/documents.js';

const Name = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

/** Its embedding is of the whole document, where search needs one for each passage, so it is not read. */
const RecordSchema = v.object({
  document_id: Name,
  title: Name,
  content: v.string(),
  source: v.nullish(Name),
});

const REPORTED_RECORDS = 20;

/** Copies the Python Quaestio's JSON store into the database, once. Resolves to the faults of its records. */
export async function importLegacy(
  database: Database,
  path: string,
  signal: AbortSignal,
): Promise<string[]> {
  const file = basename(path);
  const isImported = () => database.get('SELECT 1 FROM imports WHERE file = ?', file) !== undefined;
  if (!existsSync(path) || isImported()) return [];

  const { documents, faults } = await prepareRecords(await readRecords(path));
  await database.queueWrite(
    () => {
      if (isImported()) return;
      // What was added since is newer than the JSON.
      const present = new Set(
        listDocuments(database, LOCAL_OWNER).map(({ document_id }) => document_id),
      );
      for (const document of documents) {
        if (!present.has(document.document_id)) saveDocument(database, LOCAL_OWNER, document);
      }
      database.run('INSERT INTO imports VALUES (?, ?)', file, new Date().toISOString());
    },
    { signal },
  );
  const unlisted = faults.splice(REPORTED_RECORDS).length;
  if (unlisted > 0) faults.push(`${unlisted} more records were not imported.`);
  return faults.map((fault) => `${file}: ${fault}`);
}

async function readRecords(path: string): Promise<unknown[]> {
  const { size } = await stat(path);
  const limit = LIMITS.legacyStoreBytes;
  if (size > limit) throw new Error(`it has ${size} bytes, over the limit of ${limit}`);
  const text = decodeText(await readFile(path)).trim();
  const store: unknown = JSON.parse(withoutNonNumbers(text) || '[]');
  const records = Array.isArray(store)
    ? store
    : (Object(store) as { documents?: unknown }).documents;
  if (Array.isArray(records)) return records as unknown[];
  throw new Error('it holds neither a list of documents nor an object with "documents"');
}

/** Python writes NaN and Infinity, which JSON lacks. */
function withoutNonNumbers(json: string): string {
  if (!/NaN|Infinity/.test(json)) return json;
  let isInString = false;
  return json.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' ? token : 'null';
  });
}

async function prepareRecords(records: readonly unknown[]) {
  const documents = new Map<string, PreparedDocument>();
  const faults: string[] = [];
  for (const [index, record] of records.entries()) {
    try {
      const fields = parseInput(RecordSchema, record, 'the record');
      const title = fields.title.trim() ? fields.title : fields.document_id;
      const document = await prepareDocument(checkDocument({ ...fields, title }));
      const id = document.document_id;
      if (documents.has(id))
        faults.push(`record ${index + 1} replaces an earlier one with the id "${id}".`);
      documents.set(id, document);
    } catch (error) {
      if (!isInputError(error)) throw error;
      faults.push(`record ${index + 1} was not imported (${error.message}).`);
    }
  }
  return { documents: documents.values(), faults };
}
