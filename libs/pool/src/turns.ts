import PQueue from 'p-queue';
import { currentUser } from './user.js';

/**
 * Admits jobs so that users take turns. One user may fill every lane but one, and has no more than
 * that many jobs waiting ahead of anybody else's.
 */
export class Turns {
  private readonly all: PQueue;
  private readonly byUser = new Map<string | undefined, PQueue>();

  constructor(lanes: number) {
    this.all = new PQueue({ concurrency: lanes });
  }

  take<Result>(job: () => Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
    const user = currentUser();
    let own = this.byUser.get(user);
    if (!own) {
      own = new PQueue({ concurrency: this.all.concurrency - 1 });
      own.on('idle', () => this.byUser.delete(user));
      this.byUser.set(user, own);
    }
    return own.add(() => this.all.add(job, { signal }), { signal });
  }
}
