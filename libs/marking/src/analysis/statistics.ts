/** Below this, a variance is the dust of floating-point sums. */
const DUST = 1e-9;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The sample covariance of two variables, from their sums and the sum of their products. */
export function covariance(count: number, one: number, other: number, products: number): number {
  return count < 2 ? 0 : (products - (one * other) / count) / (count - 1);
}

export function varianceOf(values: readonly number[]): number {
  const total = sum(values);
  const squares = sum(values.map((value) => value * value));
  return Math.max(0, covariance(values.length, total, total, squares));
}

export function varies(variance: number): boolean {
  return variance > DUST;
}

/** Null where either variable is constant. */
export function correlation(shared: number, oneVariance: number, otherVariance: number) {
  if (!varies(oneVariance) || !varies(otherVariance)) return null;
  return Math.max(-1, Math.min(1, shared / Math.sqrt(oneVariance * otherVariance)));
}

export function medianOf(sorted: readonly number[]): number | null {
  const middle = (sorted.length - 1) / 2;
  const [lower, upper] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return lower === undefined || upper === undefined ? null : (lower + upper) / 2;
}

/** Whether one count leads another beyond chance: a one-sided sign test at 5%, by the normal curve. */
export function leads(count: number, other: number): boolean {
  return count - other - 1 > 1.645 * Math.sqrt(count + other);
}
