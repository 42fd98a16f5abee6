/**
 * - `notation`: the text is not well-formed mathematics.
 * - `undefined`: it is, but has no value (1/0, log 0).
 * - `unsupported`: it may have a value, but we cannot find it exactly.
 * - `budget`: finding it would take too much work.
 */
export type MathFailure = 'notation' | 'undefined' | 'unsupported' | 'budget';

export class MathError extends Error {
  override readonly name = 'MathError';

  constructor(
    readonly failure: MathFailure,
    message: string,
  ) {
    super(message);
  }
}

export function fail(failure: MathFailure, message: string): never {
  // These are thrown by the thousand and always caught, so the cost of a stack trace is spared.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const error = new MathError(failure, message);
  Error.stackTraceLimit = stackTraceLimit;
  throw error;
}

/** Runs `compute`, giving undefined for the listed kinds of failure and rethrowing the rest. */
export function unless<Result>(
  failures: readonly MathFailure[],
  compute: () => Result,
): Result | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof MathError && failures.includes(error.failure)) return undefined;
    throw error;
  }
}
