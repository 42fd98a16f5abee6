import { fail } from './math-error.js';

/** One unit is about one small multiplication. Work is counted, so results never depend on a clock. */
const DEFAULT_BUDGET = 400_000;

// All mathematics here is synchronous, so one counter serves every caller.
let remaining = Infinity;

/** Runs `compute` under a work budget. Inside another budget, it draws on that one. */
export function withBudget<Result>(compute: () => Result, units = DEFAULT_BUDGET): Result {
  if (remaining !== Infinity) return compute();
  remaining = units;
  try {
    return compute();
  } finally {
    remaining = Infinity;
  }
}

export function spend(units: number): void {
  remaining -= units;
  if (remaining < 0) fail('budget', 'the calculation takes more work than is allowed');
}
