import { fail } from '../math-error.js';
import { spend } from '../work-budget.js';
import { bitLength, requireManageable } from './rational.js';

/** Miller–Rabin with these bases is a proof below the bound (Sorenson and Webster, 2015). */
const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const PROVEN_BELOW = 3_317_044_064_679_887_385_961_981n;
const TRIAL_DIVISION_LIMIT = 1000n;

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return magnitude(a);
}

export function lcm(a: bigint, b: bigint): bigint {
  return a === 0n || b === 0n ? 0n : magnitude((a / gcd(a, b)) * b);
}

/** The remainder from 0 up to the modulus. */
export function modulo(value: bigint, modulus: bigint): bigint {
  return ((value % modulus) + modulus) % modulus;
}

export function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  spend(bitLength(exponent) * Math.ceil((bitLength(modulus) / 256) ** 2));
  let result = 1n % modulus;
  for (let square = modulo(base, modulus); exponent > 0n; exponent >>= 1n) {
    if (exponent & 1n) result = (result * square) % modulus;
    square = (square * square) % modulus;
  }
  return result;
}

export function inverseModulo(value: bigint, modulus: bigint): bigint | undefined {
  let [remainder, next] = [modulus, modulo(value, modulus)];
  let [factor, nextFactor] = [0n, 1n];
  while (next !== 0n) {
    const quotient = remainder / next;
    [remainder, next] = [next, remainder - quotient * next];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  return remainder === 1n ? modulo(factor, modulus) : undefined;
}

/** The largest whole number whose `degree`th power is at most `value`. */
export function integerRoot(value: bigint, degree: bigint): bigint {
  if (value < 2n) return value;
  if (degree > bitLength(value)) return 1n;
  let root = 1n << (BigInt(bitLength(value)) / degree + 1n);
  for (;;) {
    spend(1 + bitLength(value) / 256);
    const next = ((degree - 1n) * root + value / root ** (degree - 1n)) / degree;
    if (next >= root) return root;
    root = next;
  }
}

/** n × (n − 1) × … with `count` factors. */
export function fallingFactorial(n: bigint, count: bigint): bigint {
  requireManageable(Number(count) * Math.max(1, Math.log2(Number(n)) - 1.5));
  let product = 1n;
  for (let step = 0n; step < count; step++) product *= n - step;
  spend(Number(count));
  return product;
}

export function binomial(n: bigint, k: bigint): bigint {
  if (k > n) return 0n;
  const smaller = k < n - k ? k : n - k;
  return fallingFactorial(n, smaller) / fallingFactorial(smaller, smaller);
}

/** Proved either way: a number too large for a proof of primality is refused. */
export function isPrime(n: bigint): boolean {
  if (n < 2n) return false;
  const smallFactor = WITNESSES.find((prime) => n % prime === 0n);
  if (smallFactor !== undefined) return n === smallFactor;
  if (n < 43n * 43n) return true;
  if (WITNESSES.some((base) => showsComposite(base, n))) return false;
  return n < PROVEN_BELOW || fail('budget', 'a number is too large to be proved prime');
}

function showsComposite(base: bigint, n: bigint): boolean {
  let odd = n - 1n;
  while (odd % 2n === 0n) odd /= 2n;
  let power = powerModulo(base, odd, n);
  if (power === 1n) return false;
  for (let exponent = odd; exponent < n - 1n; exponent *= 2n) {
    if (power === n - 1n) return false;
    power = (power * power) % n;
  }
  return true;
}

/** Each prime factor of a positive integer with its exponent, in ascending order. */
export function factorize(n: bigint): [prime: bigint, exponent: number][] {
  const exponents = new Map<bigint, number>();
  const record = (prime: bigint) => exponents.set(prime, (exponents.get(prime) ?? 0) + 1);
  let rest = n;
  for (let divisor = 2n; divisor < TRIAL_DIVISION_LIMIT && divisor * divisor <= rest; divisor++) {
    for (; rest % divisor === 0n; rest /= divisor) record(divisor);
  }
  spend(20 + bitLength(n));
  const pending = rest > 1n ? [rest] : [];
  for (const part of pending) {
    if (isPrime(part)) record(part);
    else {
      const factor = findFactor(part);
      pending.push(factor, part / factor);
    }
  }
  return [...exponents].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Pollard's rho, for a composite with no small factor. */
function findFactor(n: bigint): bigint {
  const root = integerRoot(n, 2n);
  if (root * root === n) return root;
  const stepCost = 4 * Math.ceil((bitLength(n) / 48) ** 2);
  for (let shift = 1n; ; shift++) {
    const step = (x: bigint) => (x * x + shift) % n;
    let [slow, fast, factor] = [2n, 2n, 1n];
    while (factor === 1n) {
      spend(stepCost);
      [slow, fast] = [step(slow), step(step(fast))];
      factor = gcd(slow - fast, n);
    }
    if (factor !== n) return factor;
  }
}

/** The positive divisors of a positive integer, in ascending order. */
export function divisors(n: bigint): bigint[] {
  let found = [1n];
  for (const [prime, exponent] of factorize(n)) {
    spend(found.length * (exponent + 1) * 10);
    const powers = Array.from({ length: exponent + 1 }, (_, index) => prime ** BigInt(index));
    found = found.flatMap((divisor) => powers.map((power) => divisor * power));
  }
  return found.sort((a, b) => (a < b ? -1 : 1));
}
