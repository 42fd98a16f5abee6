import type { OpenFile } from '../files/source-file.js';
import { jsonValues } from '../json/json-values.js';
import { ColumnLog } from './columns.js';
import { draftOf } from './draft.js';
import { jsonEntries } from './entry.js';
import type { Drafts } from './item.js';
import { TermsReader } from './terms.js';

/** The fields of a `Question` that JSON gives as they are. */
const OWN_FIELDS = [
  'attachments',
  'absolute_tolerance',
  'accepted_answers',
  'origin',
  'extraction_warnings',
];

export function readJsonQuestions(file: OpenFile): Drafts {
  const log = new ColumnLog(file.name);
  const terms = new TermsReader(log, (name) => OWN_FIELDS.find((own) => own === name));
  const drafts = Array.from(jsonEntries(file, jsonValues(file)), (entry) =>
    draftOf(entry, terms, Object.fromEntries(OWN_FIELDS.map((name) => [name, entry.named(name)]))),
  );
  return { drafts, warnings: [], columns: log.list() };
}
