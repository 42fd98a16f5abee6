import { existsSync } from 'node:fs';
import { type Database, openDatabase } from '@quaestio/storage';
import { SCHEMA } from './schema.js';

interface Write {
  /** Does the work, and returns how to announce it once it is on disk. */
  run(database: Database): () => void;
  reject(error: unknown): void;
}

/** The database, opened on first use. Reading never creates it. */
export class Store {
  private opening: Promise<Database> | undefined;
  private standIn: Promise<Database> | undefined;
  private readonly waiting: Write[] = [];

  constructor(private readonly path: string) {}

  async read<Result>(work: (database: Database) => Result): Promise<Result> {
    const exists = this.opening !== undefined || existsSync(this.path);
    const database = await (exists
      ? this.open()
      : (this.standIn ??= openDatabase(':memory:', SCHEMA)));
    return database.read(() => work(database));
  }

  /**
   * All of `work` or none of it, on disk when this resolves. Writes that arrive together share a
   * transaction, so that many respondents wait for the disk once rather than in turn.
   */
  async write<Result>(work: (database: Database) => Result): Promise<Result> {
    const opened = await this.open();
    return new Promise((resolve, reject) => {
      const run = (database: Database) => {
        const result = work(database);
        return () => resolve(result);
      };
      if (this.waiting.push({ run, reject }) === 1) setImmediate(() => this.commit(opened));
    });
  }

  async close(): Promise<void> {
    const database = await this.opening?.catch(() => undefined);
    if (database) this.commit(database);
    database?.close();
    (await this.standIn)?.close();
  }

  private open(): Promise<Database> {
    return (this.opening ??= openDatabase(this.path, SCHEMA).then(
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

  private commit(database: Database): void {
    const writes = this.waiting.splice(0);
    if (writes.length === 0) return;
    try {
      const announcements = database.write(() => writes.map((write) => attempt(database, write)));
      for (const announce of announcements) announce();
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }
}

/** A write that fails is undone alone, and the others go on. */
function attempt(database: Database, write: Write): () => void {
  database.exec('SAVEPOINT one_write');
  try {
    const announce = write.run(database);
    database.exec('RELEASE one_write');
    return announce;
  } catch (error) {
    try {
      database.exec('ROLLBACK TO one_write; RELEASE one_write');
    } catch {
      // On some faults, such as a full disk, SQLite has already undone the whole transaction.
      throw error;
    }
    return () => write.reject(error);
  }
}
