import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { isStorageError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { Database } from './database.js';
import { explain, StorageError } from './storage-error.js';

export interface Schema {
  /** A 32-bit number, kept in the file's header, that tells this kind of store from any other. */
  applicationId: number;
  /** Each takes the store up one version, the first from nothing. Never edit a released one. */
  migrations: readonly (string | ((database: Database) => void))[];
}

const IN_MEMORY = ':memory:';
const BUSY_TIMEOUT_MS = 30_000;
const RETRY_MS = 20;

/**
 * Opens a store that several processes may share, creating and migrating it as needed. One that
 * cannot be written opens for reading. One that cannot be trusted rejects with a `StorageError`.
 */
export async function openDatabase(location: string, schema: Schema): Promise<Database> {
  if (location === IN_MEMORY) return migrate(await connect(IN_MEMORY), schema);
  const path = resolve(location);
  try {
    if (existsSync(path)) {
      if (!statSync(path).isFile()) throw new StorageError(path, 'unavailable', 'it is not a file');
      if (!isWritable(path) || !isWritable(dirname(path))) return await openReadOnly(path, schema);
      (await inspect(path, schema, 'mode=ro')).close();
    } else {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      accessSync(dirname(path), constants.W_OK);
    }
    const database = await connect(path, 'mode=rwc');
    await useWriteAheadLog(database);
    return migrate(database, schema);
  } catch (error) {
    const explained = explain(error, path);
    if (isStorageError(explained)) throw explained;
    throw new StorageError(path, 'unavailable', errorMessage(error));
  }
}

async function connect(path: string, parameters?: string): Promise<Database> {
  const { default: Libsql } = await import('libsql');
  // SQLite refuses a URI with a host, so a network share's goes into the path.
  const { host, pathname } = pathToFileURL(path);
  const address = parameters ? `file://${host && `//${host}`}${pathname}?${parameters}` : path;
  const database = new Database(new Libsql(address), path);
  database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA foreign_keys = ON`);
  return database;
}

/** Checks the file through a connection that cannot write, so that a refusal changes no byte. */
async function inspect(path: string, schema: Schema, parameters: string): Promise<Database> {
  const database = await connect(path, parameters);
  try {
    versionOf(database, schema);
    const verdict = database.get<{ quick_check: string }>('PRAGMA quick_check(1)')?.quick_check;
    if (verdict !== 'ok') throw new StorageError(path, 'damaged', verdict?.split('\n').at(-1));
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

async function openReadOnly(path: string, schema: Schema): Promise<Database> {
  // With no log to read, SQLite would try to make one unless told that the file cannot change.
  const parameters = existsSync(`${path}-wal`) ? 'mode=ro' : 'mode=ro&immutable=1';
  const database = await inspect(path, schema, parameters);
  if (versionOf(database, schema) === schema.migrations.length) return database;
  database.close();
  throw new StorageError(path, 'read_only');
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** SQLite does not wait for the lock that this takes, so processes that start together retry. */
async function useWriteAheadLog(database: Database): Promise<void> {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; await sleep(RETRY_MS)) {
    try {
      database.get('PRAGMA journal_mode = WAL');
      return database.exec('PRAGMA synchronous = FULL');
    } catch (error) {
      if (!isStorageError(error) || error.fault !== 'busy' || Date.now() > deadline) throw error;
    }
  }
}

function versionOf(database: Database, { applicationId, migrations }: Schema): number {
  const {
    id = 0,
    version = 0,
    objects = 0,
  } = database.get<Record<string, number>>(
    `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
     FROM pragma_application_id, pragma_user_version`,
  ) ?? {};
  if (id === 0 && objects === 0) return 0;
  if (id !== applicationId) throw new StorageError(database.path, 'foreign');
  if (version <= migrations.length) return version;
  const detail = `its format is ${version}, and this one reads up to ${migrations.length}`;
  throw new StorageError(database.path, 'newer', detail);
}

function migrate(database: Database, schema: Schema): Database {
  const latest = schema.migrations.length;
  if (versionOf(database, schema) === latest) return database;
  return database.write(() => {
    // Read again under the lock: another process may have migrated meanwhile.
    for (const migration of schema.migrations.slice(versionOf(database, schema))) {
      if (typeof migration === 'string') database.exec(migration);
      else migration(database);
    }
    database.exec(
      `PRAGMA application_id = ${schema.applicationId}; PRAGMA user_version = ${latest}`,
    );
    return database;
  });
}
