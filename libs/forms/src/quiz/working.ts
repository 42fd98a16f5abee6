import type { FormQuestion, Tutor } from '@quaestio/contracts';
import type { Assessment } from '../store/assessment.js';

const undecided = (reason: string): Assessment => ({ verdict: 'undecided', reason });

/** Right when every line follows and the answer is reached, and wrong when a line is shown not to follow. */
export async function assessWorking(
  { question, expected_answer }: FormQuestion,
  working: string,
  tutor: Tutor | undefined,
  againstKey: (line: string) => Promise<Assessment | null>,
): Promise<Assessment> {
  if (!tutor) return undecided('The working was not checked: the store was given no tutor.');
  const lines = working.split('\n');
  const check = await tutor.checkWorking({ question, lines });
  const fault =
    check.lines.find(({ line }) => line === check.first_error) ??
    check.lines.find(({ status }) => status === 'unread');
  const reason = fault ? `Line ${fault.line}: ${fault.reason}` : check.warnings.join(' ');
  if (check.verdict === 'undecided') return undecided(reason);
  if (check.verdict === 'incorrect') {
    return { verdict: 'different', reason, ...(fault && { first_error: fault.line }) };
  }
  if (!check.finished) return undecided('Every line follows, but the answer is not reached.');
  if (lines.length === 1) return undecided('The answer is right, and no working is shown.');
  const last = expected_answer === undefined ? null : await againstKey(lines.at(-1) ?? '');
  return last?.verdict === 'different' && !last.fault
    ? undecided('Every line follows, but the last one is not the key.')
    : { verdict: 'equivalent', reason: 'Every line follows, and the answer is reached.' };
}
