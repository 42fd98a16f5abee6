import type { OpenFile } from '../files/source-file.js';
import { jsonValues } from '../json/json-values.js';
import { draftOf } from './draft.js';
import { jsonEntries } from './entry.js';
import type { Drafts } from './item.js';

export function readJsonQuestions(file: OpenFile): Drafts {
  const drafts = Array.from(jsonEntries(file, jsonValues(file)), (entry) =>
    draftOf(entry, {
      attachments: entry.named('attachments'),
      absolute_tolerance: entry.named('absolute_tolerance'),
      accepted_answers: entry.named('accepted_answers'),
      origin: entry.named('origin'),
      extraction_warnings: entry.named('extraction_warnings'),
    }),
  );
  return { drafts, warnings: [] };
}
