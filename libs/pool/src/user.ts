import { AsyncLocalStorage } from 'node:async_hooks';

const users = new AsyncLocalStorage<string>();

/** Counts every job that `work` starts, however deep in a library, as that user's. */
export function asUser<Result>(name: string, work: () => Result): Result {
  return users.run(name, work);
}

export const currentUser = (): string | undefined => users.getStore();
