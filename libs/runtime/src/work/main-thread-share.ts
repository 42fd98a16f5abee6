import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long jobs may hold the main thread before other calls get a turn. */
const TURN_MS = 10;
/** After a job this slow, more like it are expected for a while. */
const SLOW_MS = 50;
const WARY_MS = 5_000;
/** The first job is slow because it loads and compiles, which another process would have to do too. */
const WARMING_JOBS = 1;

/** Does small jobs on the spot, which is quicker than sending them anywhere, for as long as they prove quick. */
export class MainThreadShare {
  private line: Promise<unknown> = Promise.resolve();
  private spent = 0;
  private done = 0;
  private waryUntil = 0;

  /** Gives nothing when the job was not done, and must go to another process. */
  attempt<Result>(job: () => Promise<Result>): Promise<{ result: Result } | undefined> {
    const turn = this.line.then(() => this.inTurn(job));
    this.line = turn.catch(() => undefined);
    return turn;
  }

  private async inTurn<Result>(job: () => Promise<Result>) {
    if (this.spent > TURN_MS) {
      await nextTurn();
      this.spent = 0;
    }
    const start = performance.now();
    if (start < this.waryUntil) return undefined;
    try {
      return { result: await job() };
    } finally {
      const end = performance.now();
      this.spent += end - start;
      if (++this.done > WARMING_JOBS && end - start > SLOW_MS) this.waryUntil = end + WARY_MS;
    }
  }
}
