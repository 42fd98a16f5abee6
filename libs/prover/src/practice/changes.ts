// Ways to change a question's numbers. Each keeps something that the exercise may rest on.

import { factorize, itemAt } from '@quaestio/math';
import { Random } from './random.js';
import type { Slot } from './template.js';

export type Change = (values: readonly number[], random: Random) => number[] | undefined;

const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n];
const LARGEST_FACTORED = 1_000_000;

/** About as large, and as round: 350 becomes 280, and not 283. */
export function nearby(value: number, random: Random): number {
  const zeros = value < 100 ? 0 : (/0*$/.exec(String(value))?.[0].length ?? 0);
  const size = value / 10 ** zeros;
  const [least, most] =
    size < 10 ? [size > 1 ? 2 : 1, 9] : [Math.ceil(size * 0.55), Math.floor(size * 1.6)];
  return random.between(least, most) * 10 ** zeros;
}

const nearbyFor = ({ digits, isExponent }: Slot, random: Random) =>
  isExponent ? random.between(Math.max(2, digits - 3), digits + 3) : nearby(digits, random);

/** Some of the numbers change. Those that were equal mostly stay so, as like denominators must. */
export const shifting =
  (slots: readonly Slot[], isFree: (slot: Slot) => boolean): Change =>
  (values, random) => {
    const share = random.pick([0.25, 0.5, 1]);
    const keepsTies = random.chance(0.8);
    const changed = new Map<string, number>();
    return slots.map((slot, index) => {
      const value = itemAt(values, index);
      const key = keepsTies ? `${slot.isExponent} ${value}` : String(index);
      const next =
        changed.get(key) ??
        (isFree(slot) && random.chance(share) ? nearbyFor(slot, random) : value);
      changed.set(key, next);
      return next;
    });
  };

/** One prime takes the place of another throughout, which keeps every common factor, square and proportion. */
export const exchangingPrimes =
  (slots: readonly Slot[]): Change =>
  (values, random) => {
    const replacements = new Map<bigint, bigint>();
    const replaced = (prime: bigint) => {
      const other =
        prime > 11n
          ? BigInt(nearby(Number(prime), random))
          : random.pick([...SMALL_PRIMES, 4n, 6n]);
      if (!replacements.has(prime)) replacements.set(prime, random.chance(0.5) ? prime : other);
      return replacements.get(prime) ?? prime;
    };
    return slots.map((slot, index) => {
      const value = itemAt(values, index);
      if (slot.isExponent || value > LARGEST_FACTORED) return value;
      return Number(
        factorize(BigInt(value)).reduce(
          (product, [prime, times]) => product * replaced(prime) ** BigInt(times),
          1n,
        ),
      );
    });
  };
