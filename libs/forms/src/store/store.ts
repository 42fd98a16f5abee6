import { existsSync } from 'node:fs';
import { untilAborted } from '@quaestio/contracts/internal';
import { type Database, openDatabase } from '@quaestio/storage';
import { SCHEMA } from './schema.js';

/** The database, opened on first use. Reading never creates it. */
export class Store {
  private opening: Promise<Database> | undefined;
  private standIn: Promise<Database> | undefined;
  private readonly closing = new AbortController();

  constructor(private readonly path: string) {}

  async read<Result>(work: (database: Database) => Result, signal?: AbortSignal): Promise<Result> {
    const exists = this.opening !== undefined || existsSync(this.path);
    const opening = exists ? this.open() : (this.standIn ??= openDatabase(':memory:', SCHEMA));
    const database = await untilAborted(opening, signal);
    return database.read(() => work(database));
  }

  /** All of `work` or none of it, on disk when this resolves. */
  async write<Result>(work: (database: Database) => Result, signal?: AbortSignal): Promise<Result> {
    const database = await untilAborted(this.open(), signal);
    return database.queueWrite(() => work(database), { signal });
  }

  async close(): Promise<void> {
    this.closing.abort();
    (await this.opening?.catch(() => undefined))?.close();
    (await this.standIn)?.close();
  }

  private open(): Promise<Database> {
    return (this.opening ??= openDatabase(this.path, SCHEMA, { signal: this.closing.signal }).then(
      (database) => {
        // A deleted session's answers must not linger in the file's free pages.
        database.exec('PRAGMA secure_delete = ON');
        return database;
      },
      (error: unknown) => {
        // A refusal is not remembered: the file may be mended while a server runs.
        this.opening = undefined;
        throw error;
      },
    ));
  }
}
