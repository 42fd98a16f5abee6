import { isBusy, PATIENCE_MS, RETRY_MS, type WaitOptions } from './waiting.js';

interface Connection {
  exec(sql: string): void;
  /** Runs a transaction, or throws at once if another process holds the store. */
  writeNow(work: () => void): void;
}

interface Write {
  /** Does the work, and returns how to announce it once it is on disk. */
  run(): () => void;
  reject(error: unknown): void;
  deadline: number;
}

/** A transaction takes no more writes after this long, so that other calls get their turn. */
const GROUP_MS = 25;

/** One connection's writes, in order. Those that arrive together wait for the disk once. */
export class WriteQueue {
  private readonly waiting = new Set<Write>();
  private isScheduled = false;

  constructor(private readonly connection: Connection) {}

  async add<Result>(
    work: () => Result,
    { signal, patienceMs = PATIENCE_MS }: WaitOptions,
  ): Promise<Result> {
    signal?.throwIfAborted();
    let cancel: () => void;
    return new Promise<Result>((resolve, reject) => {
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      const write = { run, reject, deadline: performance.now() + patienceMs };
      cancel = () => this.refuse(write, signal?.reason);
      signal?.addEventListener('abort', cancel);
      this.waiting.add(write);
      this.schedule(setImmediate);
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  /** Makes or refuses every write now, since the connection is about to close. */
  finish(): void {
    for (const write of this.waiting) write.deadline = -Infinity;
    while (this.waiting.size > 0) this.commitGroup();
  }

  private schedule(later: (step: () => void) => void): void {
    if (this.isScheduled || this.waiting.size === 0) return;
    this.isScheduled = true;
    later(() => {
      this.isScheduled = false;
      if (this.waiting.size === 0) return;
      const wasFree = this.commitGroup();
      this.schedule(wasFree ? setImmediate : (step) => setTimeout(step, RETRY_MS));
    });
  }

  /** Tells whether the store was free. */
  private commitGroup(): boolean {
    const group: Write[] = [];
    const announcements: (() => void)[] = [];
    try {
      this.connection.writeNow(() => {
        const end = performance.now() + GROUP_MS;
        for (const write of this.waiting) {
          this.waiting.delete(write);
          group.push(write);
          announcements.push(this.attempt(write));
          if (performance.now() > end) break;
        }
      });
    } catch (error) {
      if (group.length > 0) for (const { reject } of group) reject(error);
      else this.failToBegin(error);
      return false;
    }
    for (const announce of announcements) announce();
    return true;
  }

  private failToBegin(error: unknown): void {
    const now = performance.now();
    for (const write of this.waiting) {
      if (!isBusy(error) || now > write.deadline) this.refuse(write, error);
    }
  }

  private refuse(write: Write, error: unknown): void {
    if (this.waiting.delete(write)) write.reject(error);
  }

  /** A write that fails is undone alone, and the others go on. */
  private attempt(write: Write): () => void {
    const { connection } = this;
    connection.exec('SAVEPOINT one_write');
    try {
      const announce = write.run();
      connection.exec('RELEASE one_write');
      return announce;
    } catch (error) {
      try {
        connection.exec('ROLLBACK TO one_write; RELEASE one_write');
      } catch {
        // On some faults, such as a full disk, SQLite has already undone the whole transaction.
        throw error;
      }
      return () => write.reject(error);
    }
  }
}
