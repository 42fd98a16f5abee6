import { factorize, powerModulo } from '../exact/integers.js';
import { spend } from '../work-budget.js';

const TRIAL_DIVISION_BELOW = 10n ** 10n;
const LUCAS_BASES = 200n;

/** The second route for primality: trial division, a factor in hand, or a Lucas certificate. */
export function confirmsPrimality(n: bigint, isClaimedPrime: boolean): boolean {
  if (n < TRIAL_DIVISION_BELOW) return survivesTrialDivision(Number(n)) === isClaimedPrime;
  if (isClaimedPrime) return hasLucasCertificate(n);
  return (
    powerModulo(2n, n - 1n, n) !== 1n ||
    factorize(n).some(([prime]) => prime < n && n % prime === 0n)
  );
}

/** Are these all primes, and do their powers multiply back to `n`? */
export function confirmsFactorization(n: bigint, factors: readonly [bigint, number][]): boolean {
  const product = factors.reduce((total, [prime, times]) => total * prime ** BigInt(times), 1n);
  return product === n && factors.every(([prime]) => confirmsPrimality(prime, true));
}

function survivesTrialDivision(n: number): boolean {
  spend(Math.sqrt(n) / 100);
  for (let divisor = 2; divisor * divisor <= n; divisor += divisor === 2 ? 1 : 2) {
    if (n % divisor === 0) return false;
  }
  return n > 1;
}

/** `n` is prime if some base has order exactly n − 1. */
function hasLucasCertificate(n: bigint): boolean {
  const primes = factorize(n - 1n).map(([prime]) => prime);
  for (let base = 2n; base < LUCAS_BASES; base++) {
    if (powerModulo(base, n - 1n, n) !== 1n) return false;
    if (primes.every((prime) => powerModulo(base, (n - 1n) / prime, n) !== 1n)) return true;
  }
  return false;
}
