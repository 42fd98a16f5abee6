export const MIB = 1024 * 1024;

export const PARSE_LIMITS = {
  sourceBytes: 1_000_000,
  seconds: 10,
  syntaxErrors: 20,
  issues: 200,
} as const;

export const RUN_LIMITS = {
  memoryBytes: 256 * MIB,
  cpus: 1,
  processes: 64,
  openFiles: 256,
  tmpBytes: 32 * MIB,
  sharedMemoryBytes: 8 * MIB,
  stdinBytes: 8 * MIB,
  /** What is kept of stdout, and of stderr. */
  outputChars: 20_000,
  /** A program that writes more is stopped. */
  outputBytes: MIB,
  waitingRuns: 200,
} as const;
