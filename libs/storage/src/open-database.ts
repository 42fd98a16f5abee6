import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isStorageError } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { connect, requireSound } from './connect.js';
import type { Database } from './database.js';
import { engineFault } from './engine.js';
import { explain, StorageError } from './storage-error.js';
import { onceFree, PATIENCE_MS, type WaitOptions } from './waiting.js';

export interface Schema {
  /** A 32-bit number, kept in the file's header, that tells this kind of store from any other. */
  applicationId: number;
  /** Each takes the store up one version, the first from nothing. Never edit a released one. */
  migrations: readonly (string | ((database: Database) => void))[];
}

export interface OpenOptions extends WaitOptions {
  /** Spares the check of the whole file, which a process that has it open has made. */
  isChecked?: boolean;
}

const IN_MEMORY = ':memory:';

/**
 * Opens a store that several processes may share, creating and migrating it as needed. One that
 * cannot be written opens for reading. One that cannot be trusted rejects with a `StorageError`.
 */
export async function openDatabase(
  location: string,
  schema: Schema,
  options: OpenOptions = {},
): Promise<Database> {
  const fault = await engineFault();
  if (fault) throw new StorageError(location, 'unavailable', fault);
  if (location === IN_MEMORY) return migrate(await connect(IN_MEMORY), schema);
  const path = resolve(location);
  try {
    const database = await openFile(path, schema, options);
    database.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
    return database;
  } catch (error) {
    if (error === options.signal?.reason) throw error;
    const explained = explain(error, path);
    if (isStorageError(explained)) throw explained;
    throw new StorageError(path, 'unavailable', errorMessage(error));
  }
}

async function openFile(path: string, schema: Schema, options: OpenOptions): Promise<Database> {
  if (existsSync(path)) {
    if (!statSync(path).isFile()) throw new StorageError(path, 'unavailable', 'it is not a file');
    if (!isWritable(path) || !isWritable(dirname(path))) return openReadOnly(path, schema, options);
    (await inspect(path, schema, 'mode=ro', options)).close();
  } else {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    accessSync(dirname(path), constants.W_OK);
  }
  return prepared(path, 'mode=rwc', options, (database) => {
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    migrate(database, schema);
  });
}

/** Checks the file through a connection that cannot write, so that a refusal changes no byte. */
function inspect(path: string, schema: Schema, parameters: string, options: OpenOptions) {
  return prepared(path, parameters, options, async (database) => {
    versionOf(database, schema);
    if (!options.isChecked) await requireSound(path, parameters);
  });
}

/** Each try has a new connection, since libsql never resets a statement that met a lock. */
function prepared(
  path: string,
  parameters: string,
  options: WaitOptions,
  step: (database: Database) => unknown,
): Promise<Database> {
  return onceFree(async () => {
    const database = await connect(path, parameters);
    try {
      await step(database);
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }, options);
}

async function openReadOnly(path: string, schema: Schema, options: OpenOptions): Promise<Database> {
  // With no log to read, SQLite would try to make one unless told that the file cannot change.
  const parameters = existsSync(`${path}-wal`) ? 'mode=ro' : 'mode=ro&immutable=1';
  const database = await inspect(path, schema, parameters, options);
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
