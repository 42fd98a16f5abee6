import type { CallOptions } from '@quaestio/contracts';
import type { Pool } from '@quaestio/pool';
import { once } from '../once.js';
import { JOBS, type Jobs } from './jobs.js';
import { MainThreadShare } from './main-thread-share.js';

type Outcome<Name extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Name]>>>;

/** Where work is done that needs only a processor. With no `lanes`, all of it is done in this process. */
export class Workplace {
  private readonly share = new MainThreadShare();
  private readonly pool = once(async (): Promise<Pool<Jobs>> => {
    const { Pool } = await import('@quaestio/pool');
    return new Pool({ beside: import.meta.url, entry: 'solver-process', lanes: this.lanes });
  });

  constructor(readonly lanes: number | undefined) {}

  /** Does a small job here if the main thread can spare the time, and any other job in the pool. */
  async run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    isSmall: boolean,
    call?: CallOptions,
  ): Outcome<Name> {
    const here = () => {
      call?.signal?.throwIfAborted();
      return (JOBS[name] as (...args: unknown[]) => Outcome<Name>)(...args);
    };
    if (this.lanes === undefined) return here();
    const done = isSmall ? await this.share.attempt(here) : undefined;
    return done ? done.result : (await this.pool()).run(name, args, { signal: call?.signal });
  }
}

/** Shorter requests are nearly always answered in a few milliseconds. */
const SMALL_CHARS = 2_000;

export function isShort(request: unknown): boolean {
  return ((JSON.stringify(request) as string | undefined) ?? '').length < SMALL_CHARS;
}
