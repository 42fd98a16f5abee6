import type { CallOptions, KeySolver } from '@quaestio/contracts';
import type { OpenGrader } from '../desk.js';
import { readValue } from '../reading/read-value.js';
import type { Content } from '../store/forms.js';
import { grade } from './grade.js';
import { pose } from './pose.js';

/** An author's own keys are checked by proof alone, which costs no tokens. */
export async function disprovedKeyWarnings(
  { solver, grader }: { solver: KeySolver; grader: OpenGrader | undefined },
  { questions, language }: Content,
  { signal, onProgress }: CallOptions,
) {
  const warnings: string[] = [];
  const keyed = questions.filter((each) => each.expected_answer !== undefined);
  for (const [done, question] of keyed.entries()) {
    signal?.throwIfAborted();
    onProgress?.({ done, total: keyed.length, message: 'Checking the keys' });
    const { expected_answer, expected_option_index, ...problem } = pose(question, language);
    if (!expected_answer) continue;
    const proposal = { proposed_answer: expected_answer, option_index: expected_option_index };
    const { verified, proved_answer } = await solver.verify(
      { ...problem, ...proposal },
      { signal },
    );
    if (verified || proved_answer === undefined) continue;
    const proved = readValue(question, proved_answer, language);
    if (proved.ok && (await grade(question, proved.value, proved.value, grader)) === 'different') {
      warnings.push(
        `The key of question ${question.id} is doubtful. The solver proved "${proved_answer}".`,
      );
    }
  }
  return warnings;
}
