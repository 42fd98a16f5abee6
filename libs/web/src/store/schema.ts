import { type Database, openDatabase, type Schema } from '@quaestio/storage';

const SCHEMA: Schema = {
  applicationId: 0x51574542, // "QWEB"
  migrations: [
    `CREATE TABLE passes (
       sha256 TEXT PRIMARY KEY,
       kind TEXT NOT NULL,
       user TEXT NOT NULL,
       expires_at INTEGER NOT NULL
     ) STRICT;
     CREATE TABLE drafts (
       id TEXT PRIMARY KEY,
       user TEXT NOT NULL,
       slug TEXT,
       content TEXT NOT NULL,
       updated_at TEXT NOT NULL,
       UNIQUE (user, slug)
     ) STRICT`,
  ],
};

export function openWebDatabase(path: string): Promise<Database> {
  return openDatabase(path, SCHEMA);
}
