import { once } from '../once.js';

const pools = once(() => import('@quaestio/pool'));

type Calls<Names extends string> = Record<Names, (...args: never[]) => Promise<unknown>>;

/** The same calls, with the jobs that some of them start counted as one user's. */
export function onBehalfOf<Names extends string, Target extends Calls<Names>>(
  user: string,
  target: Target,
  names: readonly Names[],
): Target {
  const wrapped = names.map(
    (name) =>
      [
        name,
        async (...args: never[]) => (await pools()).asUser(user, () => target[name](...args)),
      ] as const,
  );
  return { ...target, ...Object.fromEntries(wrapped) };
}
