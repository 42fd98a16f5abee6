import type { CodeRun } from '@quaestio/contracts';
import type { ProgramQuestion } from './read-program.js';

export type Outcome =
  | { kind: 'printed'; text: string }
  | { kind: 'raised'; text: string; name: string; isOwnFault: boolean }
  | { kind: 'doubtful'; text: string };

/** Errors that no missing import, file, input or browser explains. */
const OWN_FAULT = /^(?:Type|Value|Index|Key|ZeroDivision|Attribute|UnboundLocal|Range)Error$/;
/** These may come from an excerpt's missing lines, so only an option that names one matches. */
const POSSIBLE_FAULT = /^(?:Name|Reference|Recursion)Error$/;

/** What a run says of the program, as opposed to the sandbox or the way it was copied. */
export function outcomeOf(run: CodeRun, { isExplicit }: ProgramQuestion): Outcome {
  const doubtful = (text: string) => ({ kind: 'doubtful', text }) as const;
  if (run.ended_by !== 'exit' || run.truncated) return doubtful(run.warnings.join(' '));
  const output = run.stdout.trimEnd();
  if (run.status === 'completed') {
    if (run.stderr.trim() !== '') return doubtful('It wrote to stderr.');
    return output === '' ? doubtful('It printed nothing.') : { kind: 'printed', text: output };
  }

  const [text, name = ''] = [...run.stderr.matchAll(/^(\w*Error)\b.{0,200}/gm)].at(-1) ?? [];
  const isOwnFault = OWN_FAULT.test(name);
  if (text && isExplicit && output === '' && (isOwnFault || POSSIBLE_FAULT.test(name))) {
    return { kind: 'raised', text, name, isOwnFault };
  }
  return doubtful(`It failed with ${text ?? `exit code ${run.exit_code}`}.`);
}
