/**
 * Gives `target` fields that are made when one of them is first read. They are then plain data,
 * and even before that they are listed, copied and serialised like any others.
 */
export function withOnDemand<Target extends object, Fields extends object>(
  target: Target,
  keys: readonly (keyof Fields)[],
  make: () => Fields,
): Target & Fields {
  let made: Fields | undefined;
  const open = { enumerable: true, configurable: true };
  for (const key of keys) {
    const set = (value: unknown) =>
      Reflect.defineProperty(target, key, { ...open, writable: true, value });
    const get = () => {
      const value = (made ??= make())[key];
      set(value);
      return value;
    };
    Object.defineProperty(target, key, { ...open, get, set });
  }
  return target as Target & Fields;
}
