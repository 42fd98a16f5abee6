import { type FormQuestion, InputError } from '@quaestio/contracts';
import type { Content } from './forms.js';
import type { Scope } from './scope.js';

export interface Passage {
  citation: string;
  text: string;
}

export interface NewDraft extends Content {
  handle: string;
  /** The form that it started from, or was last saved as. */
  form: number | null;
  title: string;
  messages: string[];
  passages: Passage[];
}

export interface StoredDraft extends NewDraft {
  is_saved: number;
  updated_at: string;
}

interface Row extends Omit<StoredDraft, 'questions' | 'messages' | 'passages'> {
  questions_json: string;
  messages_json: string;
  passages_json: string;
}

const DRAFTS = `SELECT handle, form, title, language, questions_json, messages_json, passages_json,
  is_saved, updated_at FROM drafts WHERE owner = ?`;

export function requireDraft({ database, owner }: Scope, handle: string): StoredDraft {
  const row = database.get<Row>(`${DRAFTS} AND handle = ?`, owner, handle);
  if (!row) throw new InputError('draft_id', `there is no draft "${handle}"`);
  return fromRow(row);
}

export function latestDraft({ database, owner }: Scope): StoredDraft | undefined {
  const row = database.get<Row>(`${DRAFTS} ORDER BY id DESC LIMIT 1`, owner);
  return row && fromRow(row);
}

/** Replacing gives it a new id, which makes it the latest. */
export function putDraft({ database, owner, now }: Scope, draft: NewDraft): void {
  database.run(
    `INSERT OR REPLACE INTO drafts
       (owner, handle, form, title, language, questions_json, messages_json, passages_json, updated_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[owner, draft.handle, draft.form, draft.title, draft.language],
    ...[draft.questions, draft.messages, draft.passages].map((list) => JSON.stringify(list)),
    now,
  );
}

export function markSaved({ database, owner }: Scope, handle: string, form: number): void {
  const sql = 'UPDATE drafts SET is_saved = 1, form = ? WHERE owner = ? AND handle = ?';
  database.run(sql, form, owner, handle);
}

function fromRow({ questions_json, messages_json, passages_json, ...draft }: Row): StoredDraft {
  return {
    ...draft,
    questions: JSON.parse(questions_json) as FormQuestion[],
    messages: JSON.parse(messages_json) as string[],
    passages: JSON.parse(passages_json) as Passage[],
  };
}
