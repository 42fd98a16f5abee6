export type Interval = [low: number, high: number];

const Z_95 = 1.959963984540054;

export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

export function mean(values: readonly number[]): number | null {
  return ratio(sum(values), values.length);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** By nearest rank, of values in ascending order. */
export function percentile(sorted: ArrayLike<number>, rank: number): number {
  return sorted[Math.max(0, Math.ceil((rank / 100) * sorted.length) - 1)] ?? 0;
}

/** The 95% Wilson score interval of a proportion. */
export function wilsonInterval(successes: number, trials: number): Interval | null {
  if (trials === 0) return null;
  const z2 = Z_95 ** 2;
  const centre = (successes + z2 / 2) / (trials + z2);
  const spread =
    (Z_95 / (trials + z2)) * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4);
  return [successes === 0 ? 0 : centre - spread, successes === trials ? 1 : centre + spread];
}

/**
 * The exact one-sided sign test, which on right-or-wrong pairs is McNemar's: the chance of this
 * many changes for the worse, or more, if a change were as likely to go either way.
 */
export function signTest(worse: number, better: number): number {
  if (worse === 0) return 1;
  const changes = worse + better;
  // Logarithms, because 2 to the power of a thousand changes overflows.
  let logTerm = -changes * Math.LN2;
  let chance = Math.exp(logTerm);
  for (let count = 1; count <= better; count += 1) {
    logTerm += Math.log((changes - count + 1) / count);
    chance += Math.exp(logTerm);
  }
  return Math.min(chance, 1);
}
