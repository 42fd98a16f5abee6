import { pathToFileURL } from 'node:url';
import { Database } from './database.js';
import { explain, StorageError } from './storage-error.js';

/** The connection does not wait for a lock until it is told to. */
export async function connect(path: string, parameters?: string): Promise<Database> {
  const { default: Libsql } = await import('libsql');
  const database = new Database(new Libsql(addressOf(path, parameters)), path);
  database.exec('PRAGMA busy_timeout = 0; PRAGMA foreign_keys = ON');
  return database;
}

/** Reads the whole file. Only `exec` does so off this thread, and it gives no rows, hence the table. */
export async function requireSound(path: string, parameters: string): Promise<void> {
  const { default: Libsql } = await import('libsql/promise');
  const connection = new Libsql(addressOf(path, parameters), {});
  try {
    await connection.exec(
      "PRAGMA temp_store = MEMORY; CREATE TEMP TABLE verdict AS SELECT * FROM pragma_quick_check(1, 'main')",
    );
    const statement = (await connection.prepare('SELECT quick_check FROM verdict')) as {
      get(): { quick_check: string };
    };
    const verdict = statement.get().quick_check;
    if (verdict !== 'ok') throw new StorageError(path, 'damaged', verdict.split('\n').at(-1));
  } catch (error) {
    throw explain(error, path);
  } finally {
    connection.close();
  }
}

function addressOf(path: string, parameters: string | undefined): string {
  // SQLite refuses a URI with a host, so a network share's goes into the path.
  const { host, pathname } = pathToFileURL(path);
  return parameters ? `file://${host && `//${host}`}${pathname}?${parameters}` : path;
}
