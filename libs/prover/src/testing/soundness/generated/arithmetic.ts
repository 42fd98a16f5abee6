// The generators' own arithmetic, which shares nothing with the prover's.

export const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));

export function fraction(top, bottom) {
  const common = gcd(top, bottom) * Math.sign(bottom);
  return bottom === common ? `${top / common}` : `${top / common}/${bottom / common}`;
}

export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
export const divisorsOf = (n) => range(1, n).filter((divisor) => n % divisor === 0);
export const isPrime = (n) => n > 1 && divisorsOf(n).length === 2;

/** `+ 3` or `- 3`. */
export const signed = (n) => (n < 0 ? `- ${-n}` : `+ ${n}`);
