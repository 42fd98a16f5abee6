import type { Schema } from '@quaestio/storage';

/**
 * Search follows the store by id, so documents and vectors are never updated in place and their
 * ids are never reused. A change to how text becomes terms needs a migration that reindexes.
 */
export const SCHEMA: Schema = {
  applicationId: 0x514b4e57, // "QKNW"
  migrations: [
    `CREATE TABLE documents (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       owner TEXT NOT NULL,
       document_id TEXT NOT NULL,
       title TEXT NOT NULL,
       source TEXT NOT NULL,
       passages INTEGER NOT NULL,
       characters INTEGER NOT NULL,
       added_at TEXT NOT NULL,
       UNIQUE (owner, document_id)
     );
     CREATE INDEX documents_by_owner ON documents (owner);
     CREATE TABLE passages (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
       page INTEGER,
       heading TEXT,
       text TEXT NOT NULL
     );
     CREATE INDEX passages_by_document ON passages (document);
     CREATE TABLE term_counts (
       document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
       first_passage INTEGER NOT NULL,
       terms TEXT NOT NULL,
       counts BLOB NOT NULL
     );
     CREATE TABLE vectors (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       passage INTEGER NOT NULL REFERENCES passages ON DELETE CASCADE,
       model TEXT NOT NULL,
       vector BLOB NOT NULL,
       UNIQUE (passage, model)
     );
     CREATE TABLE imports (file TEXT PRIMARY KEY, imported_at TEXT NOT NULL);`,
  ],
};
