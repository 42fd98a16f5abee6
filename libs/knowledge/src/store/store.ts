import { existsSync } from 'node:fs';
import { errorMessage } from '@quaestio/contracts/internal';
import { type Database, openDatabase } from '@quaestio/storage';
import { importLegacy } from '../legacy/import-legacy.js';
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

  constructor(private readonly files: StoreFiles) {}

  async forReading(): Promise<Database | undefined> {
    const { path, legacyPath } = this.files;
    const hasLegacy = legacyPath !== undefined && existsSync(legacyPath);
    return this.opening || hasLegacy || existsSync(path) ? this.forWriting() : undefined;
  }

  forWriting(): Promise<Database> {
    // A refusal is not remembered: the file may be mended while a server runs.
    return (this.opening ??= this.open().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
  }

  /** What the import had to report. Bad records are told once; a file that is still not imported, every time. */
  takeWarnings(): string[] {
    return [...this.importFailures, ...this.recordFaults.splice(0)];
  }

  async close(): Promise<void> {
    (await this.opening?.catch(() => undefined))?.close();
  }

  private async open(): Promise<Database> {
    const { path, legacyPath } = this.files;
    const database = await openDatabase(path, SCHEMA);
    try {
      if (legacyPath) this.recordFaults = await importLegacy(database, legacyPath);
    } catch (error) {
      this.importFailures = [
        `${legacyPath} was not imported, and will be tried again at the next start: ${errorMessage(error)}`,
      ];
    }
    return database;
  }
}
