import { type Interval, signTest } from '@quaestio/verifier';
import jStat from 'jstat';

export interface PairedDifference {
  /** The mean, over questions, of the second's share of correct answers less the first's. */
  difference: number;
  /** These three need two questions. */
  standard_error: number | null;
  interval: Interval | null;
  p_value: number | null;
  /** Exact McNemar where each share is 0 or 1, and otherwise Student's. Both are two-sided. */
  test: 'mcnemar' | 'paired_t';
}

/** Each question is one trial, however many samples it has. */
export function pairedDifference(shares: readonly (readonly [number, number])[]): PairedDifference {
  const differences = shares.map(([first, second]) => second - first);
  const count = differences.length;
  const difference = differences.reduce((sum, one) => sum + one, 0) / count;
  const test = shares.every((pair) => pair.every(Number.isInteger)) ? 'mcnemar' : 'paired_t';
  if (count < 2) return { difference, standard_error: null, interval: null, p_value: null, test };

  const squares = differences.reduce((sum, one) => sum + (one - difference) ** 2, 0);
  const standard_error = Math.sqrt(squares / (count - 1) / count);
  const margin = jStat.studentt.inv(0.975, count - 1) * standard_error;
  return {
    difference,
    standard_error,
    interval: [Math.max(-1, difference - margin), Math.min(1, difference + margin)],
    // Equal differences leave no spread for t to divide by, and only their signs count.
    p_value:
      test === 'mcnemar' || standard_error < 1e-12
        ? mcNemar(differences)
        : student(difference, standard_error, count),
    test,
  };
}

function mcNemar(differences: readonly number[]): number {
  const worse = differences.filter((one) => one < 0).length;
  const better = differences.filter((one) => one > 0).length;
  return Math.min(1, 2 * signTest(Math.max(worse, better), Math.min(worse, better)));
}

function student(difference: number, standardError: number, count: number): number {
  return 2 * jStat.studentt.cdf(-Math.abs(difference / standardError), count - 1);
}
