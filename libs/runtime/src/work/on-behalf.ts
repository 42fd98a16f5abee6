import { asUser } from '@quaestio/pool/user';

/** The same object, with every job that its calls start counted as one user's. */
export function onBehalfOf<Target extends object>(user: string, target: Target): Target {
  const members = Object.entries(target).map(([name, member]: [string, unknown]) => [
    name,
    typeof member === 'function'
      ? (...args: unknown[]): unknown =>
          asUser(user, (): unknown => Reflect.apply(member, target, args))
      : member,
  ]);
  return Object.fromEntries(members) as Target;
}
