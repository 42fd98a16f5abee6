import type Libsql from 'libsql';
import { explain } from './storage-error.js';
import { PATIENCE_MS, type WaitOptions } from './waiting.js';
import { WriteQueue } from './write-queue.js';

export type SqlValue = string | number | boolean | Uint8Array | null | undefined;

/** One connection. It gives libsql only what that can bind, and explains the faults of the file. */
export class Database {
  private readonly statements = new Map<string, Libsql.Statement>();
  private readonly writes = new WriteQueue({
    exec: (sql) => this.exec(sql),
    writeNow: (work) => this.withoutWaiting(() => this.write(work)),
  });

  constructor(
    private readonly connection: Libsql.Database,
    readonly path: string,
  ) {}

  /** Runs statements that take no values. */
  exec(sql: string): void {
    this.explained(() => this.connection.exec(sql));
  }

  /** `id` is that of the last row inserted. */
  run(sql: string, ...values: SqlValue[]): { changes: number; id: number } {
    const result = this.withStatement(sql, (statement) => statement.run(values.map(bindable)));
    return { changes: result.changes, id: Number(result.lastInsertRowid) };
  }

  /** A blob comes back as an `ArrayBuffer`. */
  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.withStatement(sql, (statement) => statement.all(values.map(bindable)) as Row[]);
  }

  /** The first row, as `all` would give it, at half the cost. */
  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    const row = this.withStatement(sql, (statement) => statement.get(values.map(bindable)));
    return row ? (plainRow(row as Record<string, unknown>) as Row) : undefined;
  }

  /** All of `work` or none of it, on disk when this returns. It must not await. The thread waits for other writers. */
  write<Result>(work: () => Result): Result {
    // A deferred transaction that read first would fail, not wait, on meeting another writer.
    return this.transaction('BEGIN IMMEDIATE', work);
  }

  /** As `write`, but the thread stays free while another process holds the store. */
  queueWrite<Result>(work: () => Result, options: WaitOptions = {}): Promise<Result> {
    return this.writes.add(work, options);
  }

  /** Inside `work`, a store that another process holds is refused at once. */
  withoutWaiting<Result>(work: () => Result): Result {
    this.exec('PRAGMA busy_timeout = 0');
    try {
      return work();
    } finally {
      this.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
    }
  }

  /** `work` sees one state of the store, whatever other processes write meanwhile. */
  read<Result>(work: () => Result): Result {
    return this.transaction('BEGIN', work);
  }

  /** A token that differs after any write, by this connection or another. */
  revision(): string {
    const sql = 'SELECT data_version, total_changes() AS changes FROM pragma_data_version';
    return JSON.stringify(this.get(sql));
  }

  close(): void {
    if (!this.connection.open) return;
    this.writes.finish();
    try {
      // libsql lets go of the file only when its statements are collected, so SQLite's own
      // closing checkpoint may never come.
      this.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // A read-only or busy store keeps its log, which is as safe.
    }
    this.statements.clear();
    this.connection.close();
  }

  private transaction<Result>(begin: string, work: () => Result): Result {
    if (this.explained(() => this.connection.inTransaction)) return work();
    this.exec(begin);
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      if (this.connection.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  private withStatement<Result>(sql: string, use: (statement: Libsql.Statement) => Result): Result {
    return this.explained(() => {
      const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
      // One that fails is not kept: libsql would leave it unreset.
      this.statements.delete(sql);
      const result = use(statement);
      this.statements.set(sql, statement);
      return result;
    });
  }

  private explained<Result>(work: () => Result): Result {
    // libsql aborts the process when a closed connection is used.
    if (!this.connection.open) throw new Error(`The store ${this.path} is closed.`);
    try {
      return work();
    } catch (error) {
      throw explain(error, this.path);
    }
  }
}

/** libsql aborts the process on a boolean, and ends a string at its first NUL. */
function bindable(value: SqlValue) {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string') return value.replaceAll('\0', '\uFFFD');
  if (typeof value === 'number' || typeof value === 'boolean') {
    // It would bind every number as a float, which a column with no type keeps.
    return Number.isSafeInteger(Number(value)) ? BigInt(value) : value;
  }
  if (ArrayBuffer.isView(value))
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  throw new TypeError(`SQLite cannot hold a value of type ${typeof value}.`);
}

/** For a single row, libsql adds a field of its own and gives a blob as a `Buffer`. */
function plainRow({ _metadata, ...row }: Record<string, unknown>): unknown {
  for (const [name, value] of Object.entries(row)) {
    if (ArrayBuffer.isView(value)) row[name] = new Uint8Array(value as Uint8Array).buffer;
  }
  return row;
}
