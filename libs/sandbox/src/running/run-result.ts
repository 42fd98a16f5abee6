import type { CodeRun } from '@quaestio/contracts';
import { MIB, RUN_LIMITS } from '../limits.js';
import { RUN_POLICY } from './container-options.js';
import { type Execution, SIGNAL_BASE } from './execute.js';
import type { Program } from './program.js';

/** By Linux's numbers, whatever the host. */
const SIGNAL_NAMES: Record<number, string> = {
  2: 'SIGINT',
  4: 'SIGILL',
  6: 'SIGABRT',
  7: 'SIGBUS',
  8: 'SIGFPE',
  9: 'SIGKILL',
  11: 'SIGSEGV',
  15: 'SIGTERM',
};

export function notRun(
  language: string,
  status: 'unavailable' | 'unsupported' | 'invalid',
  warning: string,
): CodeRun {
  return {
    language,
    status,
    ended_by: null,
    exit_code: null,
    stdout: '',
    stderr: '',
    truncated: false,
    duration_ms: 0,
    runtime: null,
    policy: RUN_POLICY,
    warnings: [warning],
  };
}

export function runResult(language: string, program: Program, execution: Execution): CodeRun {
  const { endedBy, exitCode, output } = execution;
  const cutStreams = (['stdout', 'stderr'] as const).filter((name) => output[name].isCut);
  const wasStopped = endedBy === 'time_limit' || endedBy === 'output_limit';
  const failure = endedBy === 'time_limit' ? 'timeout' : 'error';
  return {
    language,
    status: exitCode === 0 ? 'completed' : failure,
    ended_by: endedBy,
    exit_code: wasStopped ? null : exitCode,
    stdout: output.stdout.text,
    stderr: output.stderr.text,
    truncated: cutStreams.length > 0,
    duration_ms: Math.round(execution.milliseconds),
    runtime: `${program.interpreter.versionPrefix}${output.version}`,
    policy: RUN_POLICY,
    warnings: [
      ...explainEnding(execution, program),
      ...cutStreams.map((name) => `${name} was cut at ${RUN_LIMITS.outputChars} characters.`),
    ],
  };
}

function explainEnding({ endedBy, exitCode }: Execution, { seconds }: Program): string[] {
  switch (endedBy) {
    case 'exit':
      return [];
    case 'signal': {
      const signal = exitCode - SIGNAL_BASE;
      const name = SIGNAL_NAMES[signal] ?? `signal ${signal}`;
      return [`The program ended with code ${exitCode}, which stands for ${name}.`];
    }
    case 'time_limit':
      return [`The program was stopped at its time limit of ${seconds} s.`];
    case 'memory_limit':
      return [`The program was killed at the memory limit of ${RUN_LIMITS.memoryBytes / MIB} MiB.`];
    case 'output_limit':
      return [`The program was stopped for writing more than ${RUN_LIMITS.outputBytes / MIB} MiB.`];
  }
}
