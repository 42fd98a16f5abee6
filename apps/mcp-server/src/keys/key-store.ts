import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { isStorageError } from '@quaestio/contracts';
import { dataFolder } from '@quaestio/runtime';
import { type Database, openDatabase, type Schema } from '@quaestio/storage';

export const KEY_TYPES = ['agent', 'export'] as const;
export type KeyType = (typeof KEY_TYPES)[number];

/** All that is known of a key once it has been shown. */
export interface KeyRecord {
  id: string;
  user: string;
  type: KeyType;
  label: string | null;
  created_at: string;
  revoked_at: string | null;
}

const SCHEMA: Schema = {
  applicationId: 0x514b4559, // "QKEY"
  migrations: [
    `CREATE TABLE keys (
       id TEXT PRIMARY KEY,
       sha256 TEXT NOT NULL UNIQUE,
       user TEXT NOT NULL,
       type TEXT NOT NULL,
       label TEXT,
       created_at TEXT NOT NULL,
       revoked_at TEXT
     ) STRICT`,
  ],
};

const RECORD = 'id, user, type, label, created_at, revoked_at';
const ID_BYTES = 6;
const SECRET_BYTES = 32;

export function keysPath(): string {
  return join(dataFolder(), 'keys.db');
}

/** Every read goes to the file, so what another process revokes counts at once. */
export class KeyStore {
  private constructor(private readonly database: Database) {}

  static async open(path = keysPath()): Promise<KeyStore> {
    return new KeyStore(await openDatabase(path, SCHEMA));
  }

  /** The only time that the key itself is known. */
  create(holder: Pick<KeyRecord, 'user' | 'type' | 'label'>): KeyRecord & { key: string } {
    const id = randomBytes(ID_BYTES).toString('hex');
    const key = `qk_${id}_${randomBytes(SECRET_BYTES).toString('hex')}`;
    const { user, type, label } = holder;
    const created_at = new Date().toISOString();
    this.database.run(
      'INSERT INTO keys (id, sha256, user, type, label, created_at) VALUES (?, ?, ?, ?, ?, ?)',
      ...[id, digest(key), user, type, label, created_at],
    );
    return { id, user, type, label, created_at, revoked_at: null, key };
  }

  list(): KeyRecord[] {
    return this.database.all(`SELECT ${RECORD} FROM keys ORDER BY rowid`);
  }

  /** Takes the key too, which is what one has in hand after a leak. Revoking twice is harmless. */
  revoke(idOrKey: string): KeyRecord | undefined {
    const named = 'id = ? OR sha256 = ?';
    const names = [idOrKey, digest(idOrKey)];
    this.database.run(
      `UPDATE keys SET revoked_at = ? WHERE revoked_at IS NULL AND (${named})`,
      new Date().toISOString(),
      ...names,
    );
    return this.database.get(`SELECT ${RECORD} FROM keys WHERE ${named}`, ...names);
  }

  /** The record of a key that is in force. */
  find(key: string): KeyRecord | undefined {
    const sql = `SELECT ${RECORD} FROM keys WHERE sha256 = ? AND revoked_at IS NULL`;
    return this.database.get(sql, digest(key));
  }

  /** A read-only store may be opened as a snapshot, in which a revoked key would live on. */
  assertWritable(): void {
    try {
      this.database.withoutWaiting(() => this.database.exec('DELETE FROM keys WHERE false'));
    } catch (error) {
      // Only a store that can be written has a lock to wait for.
      if (!isStorageError(error) || error.fault !== 'busy') throw error;
    }
  }

  /** Makes changes together, once no other process holds the store. */
  change<Result>(work: () => Result): Promise<Result> {
    return this.database.queueWrite(work);
  }

  close(): void {
    this.database.close();
  }
}

/** A key holds 256 random bits, so a slow or salted hash would add nothing. */
function digest(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}
