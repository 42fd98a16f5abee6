import type { Schema } from '@quaestio/storage';

/**
 * Times are ISO 8601 in UTC, so they compare as text. A column that ends in `_json` holds JSON.
 *
 * An edition is a form's questions as one save left them. It is never changed, so a session keeps
 * the questions that it was asked. A session is active until `open_until`, and is its `outcome`
 * from then on: nothing has to run for it to expire. An answer's `follow_up` is 0 for the form's
 * own question. A file is at attachments/<sessions.folder>/<attachments.file>, beside the database.
 *
 * Correcting a key makes a new edition, and moves the sessions to it. A session's `own_json` holds
 * its variants and orders of options, by question id. An answer's `verdict` is the grader's, or
 * `pending`. The teacher's decisions are the `corrections` that have a `signature`, which equal answers share.
 */
export const SCHEMA: Schema = {
  applicationId: 0x5146524d, // "QFRM"
  migrations: [
    `CREATE TABLE owners (
       name TEXT PRIMARY KEY,
       balance INTEGER,
       sessions_started INTEGER NOT NULL DEFAULT 0
     ) WITHOUT ROWID;
     CREATE TABLE forms (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       owner TEXT NOT NULL,
       slug TEXT NOT NULL,
       title TEXT NOT NULL,
       description TEXT,
       max_respondents INTEGER,
       max_follow_ups INTEGER NOT NULL,
       created_at TEXT NOT NULL,
       UNIQUE (owner, slug)
     );
     CREATE TABLE editions (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       form INTEGER NOT NULL REFERENCES forms ON DELETE CASCADE,
       language TEXT,
       questions_json TEXT NOT NULL,
       saved_at TEXT NOT NULL
     );
     CREATE INDEX editions_by_form ON editions (form);
     CREATE TABLE drafts (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       owner TEXT NOT NULL,
       handle TEXT NOT NULL,
       form INTEGER REFERENCES forms ON DELETE SET NULL,
       title TEXT NOT NULL,
       language TEXT,
       questions_json TEXT NOT NULL,
       messages_json TEXT NOT NULL,
       passages_json TEXT NOT NULL,
       is_saved INTEGER NOT NULL DEFAULT 0,
       updated_at TEXT NOT NULL,
       UNIQUE (owner, handle)
     );
     CREATE TABLE sessions (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       owner TEXT NOT NULL,
       number INTEGER NOT NULL,
       token TEXT NOT NULL,
       form INTEGER NOT NULL REFERENCES forms,
       edition INTEGER NOT NULL REFERENCES editions,
       is_test INTEGER NOT NULL,
       open_until TEXT,
       outcome TEXT NOT NULL,
       refusals INTEGER NOT NULL DEFAULT 0,
       folder TEXT NOT NULL,
       started_at TEXT NOT NULL,
       updated_at TEXT NOT NULL,
       UNIQUE (owner, token),
       UNIQUE (owner, number)
     );
     CREATE INDEX sessions_by_form ON sessions (form, is_test);
     CREATE TABLE answers (
       id INTEGER PRIMARY KEY,
       session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
       question_id INTEGER NOT NULL,
       follow_up INTEGER NOT NULL,
       follow_up_question TEXT,
       typed_json TEXT NOT NULL DEFAULT 'null',
       value_json TEXT NOT NULL DEFAULT 'null',
       verdict TEXT,
       answered_at TEXT,
       UNIQUE (session, question_id, follow_up)
     );
     CREATE TABLE attachments (
       answer INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
       file TEXT NOT NULL,
       name TEXT NOT NULL,
       mime TEXT NOT NULL,
       size INTEGER NOT NULL,
       sha256 TEXT NOT NULL
     );
     CREATE INDEX attachments_by_answer ON attachments (answer);
     CREATE TABLE events (
       id INTEGER PRIMARY KEY,
       session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
       at TEXT NOT NULL,
       kind TEXT NOT NULL,
       outcome TEXT NOT NULL,
       question_id INTEGER,
       detail TEXT,
       model TEXT,
       input_tokens INTEGER,
       output_tokens INTEGER
     );
     CREATE INDEX events_by_session ON events (session);
     CREATE TABLE ledger (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       owner TEXT NOT NULL,
       at TEXT NOT NULL,
       concept TEXT NOT NULL,
       model TEXT NOT NULL,
       input_tokens INTEGER NOT NULL,
       output_tokens INTEGER NOT NULL,
       is_estimate INTEGER NOT NULL
     );
     CREATE INDEX ledger_by_owner ON ledger (owner);
     CREATE TABLE holds (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       owner TEXT NOT NULL,
       tokens INTEGER NOT NULL,
       lapses_at TEXT NOT NULL
     );`,
    `ALTER TABLE forms ADD COLUMN rules_json TEXT NOT NULL DEFAULT '{}';
     ALTER TABLE forms ADD COLUMN public_slug TEXT;
     ALTER TABLE forms ADD COLUMN is_published INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE forms ADD COLUMN anonymous_spent INTEGER NOT NULL DEFAULT 0;
     UPDATE forms SET public_slug = slug || '-' || lower(hex(randomblob(5)));
     CREATE UNIQUE INDEX forms_by_public_slug ON forms (public_slug);
     ALTER TABLE sessions ADD COLUMN respondent TEXT;
     ALTER TABLE sessions ADD COLUMN is_anonymous INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE sessions ADD COLUMN is_revisable INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE sessions ADD COLUMN deadline TEXT;
     ALTER TABLE sessions ADD COLUMN own_json TEXT;
     ALTER TABLE answers ADD COLUMN grounds_json TEXT;
     CREATE TABLE variants (
       form INTEGER NOT NULL REFERENCES forms ON DELETE CASCADE,
       source TEXT NOT NULL,
       variants_json TEXT NOT NULL,
       PRIMARY KEY (form, source)
     );
     CREATE TABLE corrections (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       form INTEGER NOT NULL REFERENCES forms ON DELETE CASCADE,
       at TEXT NOT NULL,
       kind TEXT NOT NULL,
       question_id INTEGER,
       session INTEGER REFERENCES sessions ON DELETE CASCADE,
       signature TEXT,
       answer TEXT,
       before_json TEXT NOT NULL,
       after_json TEXT NOT NULL
     );
     CREATE INDEX corrections_by_form ON corrections (form);
     CREATE INDEX corrections_by_session ON corrections (session);`,
  ],
};
