import { once } from './once.js';

/** Names every call of an object, so that the compiler finds one that is left out. */
export type Calls<Target> = Record<keyof Target, true>;

type AsyncCalls<Target> = Record<keyof Target, (...args: never[]) => Promise<unknown>>;

/** Stands in for an object whose calls are all asynchronous, and loads it at the first of them. */
export function onFirstUse<Target extends AsyncCalls<Target>>(
  calls: Calls<Target>,
  load: () => Promise<Target>,
): Target {
  const target = once(load);
  const names = Object.keys(calls) as (keyof Target)[];
  return Object.fromEntries(
    names.map((name) => [name, async (...args: never[]) => (await target())[name](...args)]),
  ) as Target;
}
