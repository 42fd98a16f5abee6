/**
 * Lets a few jobs run at once. The rest wait in order, and may give up. Unlike in p-queue, a
 * cancelled job keeps its lane until it has tidied up, so containers never outnumber the lanes.
 */
export class Queue {
  private running = 0;
  private readonly turns = new Set<() => void>();

  constructor(private readonly lanes: number) {}

  get waiting(): number {
    return this.turns.size;
  }

  async run<Result>(job: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    if (this.running < this.lanes) this.running++;
    else await this.turn(signal);
    try {
      return await job();
    } finally {
      const [next] = this.turns;
      if (next) next();
      else this.running--;
    }
  }

  private turn(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const begin = () => {
        this.turns.delete(begin);
        signal?.removeEventListener('abort', giveUp);
        resolve();
      };
      const giveUp = () => {
        this.turns.delete(begin);
        reject(signal?.reason);
      };
      this.turns.add(begin);
      signal?.addEventListener('abort', giveUp, { once: true });
    });
  }
}
