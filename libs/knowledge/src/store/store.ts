import { existsSync } from 'node:fs';
import type { CallOptions } from '@quaestio/contracts';
import { errorMessage, untilAborted } from '@quaestio/contracts/internal';
import { type Database, openDatabase } from '@quaestio/storage';
import { importLegacy } from '../legacy/import-legacy.js';
import { applyChange, type Change, type ChangeApart, type Changed, isLarge } from './changes.js';
import { SCHEMA } from './schema.js';

export interface StoreFiles {
  /** The database, or `:memory:`. */
  path: string;
  /** A JSON store of the Python Quaestio, imported once if it exists and never changed. */
  legacyPath?: string | undefined;
}

/** The database, opened on first use. Reading never creates it. */
export class Store {
  private opening: Promise<Database> | undefined;
  private recordFaults: string[] = [];
  private importFailures: string[] = [];

  private readonly closing = new AbortController();

  constructor(
    private readonly files: StoreFiles,
    private readonly changeApart?: ChangeApart,
  ) {}

  async forReading(signal?: AbortSignal): Promise<Database | undefined> {
    const { path, legacyPath } = this.files;
    const hasLegacy = legacyPath !== undefined && existsSync(legacyPath);
    return this.opening || hasLegacy || existsSync(path) ? this.forWriting(signal) : undefined;
  }

  forWriting(signal?: AbortSignal): Promise<Database> {
    // A refusal is not remembered: the file may be mended while a server runs.
    this.opening ??= this.open().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    });
    return untilAborted(this.opening, signal);
  }

  /** All of the change or none of it, on disk when this resolves. */
  async change(change: Change, call: CallOptions): Promise<Changed> {
    const { signal } = call;
    const opened = () => this.forWriting(signal);
    const isHere =
      this.files.path === ':memory:' || !isLarge(await this.forReading(signal), change);
    if (!this.changeApart || isHere) return applyChange(opened, change, call);

    const database = await opened();
    // A wait for another process is done here, where it keeps no job from its turn.
    await database.queueWrite(() => undefined, { signal });
    call.onProgress?.({ done: 0, total: 1, message: 'Indexing' });
    return this.changeApart({ ...change, path: database.path }, { signal });
  }

  /** What the import had to report. Bad records are told once; a file that is still not imported, every time. */
  takeWarnings(): string[] {
    return [...this.importFailures, ...this.recordFaults.splice(0)];
  }

  async close(): Promise<void> {
    this.closing.abort();
    (await this.opening?.catch(() => undefined))?.close();
  }

  private async open(): Promise<Database> {
    const { path, legacyPath } = this.files;
    const { signal } = this.closing;
    const database = await openDatabase(path, SCHEMA, { signal });
    try {
      if (legacyPath) this.recordFaults = await importLegacy(database, legacyPath, signal);
    } catch (error) {
      this.importFailures = [
        `${legacyPath} was not imported, and will be tried again at the next start: ${errorMessage(error)}`,
      ];
    }
    return database;
  }
}
