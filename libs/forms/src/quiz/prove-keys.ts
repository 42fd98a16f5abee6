import type { CallOptions, FormQuestion, KeyProof, Language } from '@quaestio/contracts';
import type { FormPorts } from '../desk.js';
import { readValue } from '../reading/read-value.js';
import type { Content } from '../store/forms.js';
import { assess } from './grade.js';
import { pose, unambiguous } from './pose.js';

/** A proof is found from the question alone, so any proposal draws it out. */
const NO_PROPOSAL = '?';

/** By proof alone, which costs no tokens. */
export async function proveKeys(
  ports: FormPorts,
  { questions, language }: Content,
  call: CallOptions,
): Promise<KeyProof[]> {
  const proofs: KeyProof[] = [];
  for (const [done, question] of questions.entries()) {
    call.signal?.throwIfAborted();
    call.onProgress?.({ done, total: questions.length, message: 'Checking the keys' });
    proofs.push(await proveKey(ports, question, language, call));
  }
  return proofs;
}

export async function proveKey(
  { solver, grader }: FormPorts,
  source: FormQuestion,
  language: Language | null,
  { signal }: CallOptions = {},
): Promise<KeyProof> {
  const question = source.type === 'working' ? { ...source, type: 'math' as const } : source;
  const question_id = question.id;
  const unproved: KeyProof = { question_id, status: 'unproved', proved_key: null, steps: [] };
  const isProvable = !['multiple_choice', 'date', 'file'].includes(question.type);
  if (!solver || !isProvable) return unproved;

  const hasKey = question.expected_answer !== undefined;
  const { expected_answer, expected_option_index, ...problem } = pose(question, language);
  const proposal = hasKey
    ? { proposed_answer: expected_answer ?? '', option_index: expected_option_index }
    : { proposed_answer: NO_PROPOSAL };
  const found = await solver.verify({ ...problem, ...proposal }, { signal });
  const { verified, proved_answer: text = '', evidence } = found;
  // The solver writes its numbers with a decimal point, whatever the language.
  const proved = text === '' ? undefined : readValue(question, text, 'en');
  const steps = evidence?.steps ?? [];
  if (!proved?.ok) return verified ? { ...unproved, status: 'proved', steps } : unproved;
  const { value } = proved;
  const proof = {
    question_id,
    steps,
    proved_key: problem.options ? String(value) : unambiguous(text),
  };
  if (!hasKey) return { ...proof, status: 'missing' };
  if (verified) return { ...proof, status: 'proved' };
  const assessment = await assess(question, { value }, { grader });
  return assessment?.verdict === 'different' ? { ...proof, status: 'contradicted' } : unproved;
}

export function disprovedKeyWarnings(proofs: readonly KeyProof[]): string[] {
  return proofs
    .filter(({ status }) => status === 'contradicted')
    .map(
      ({ question_id, proved_key }) =>
        `The key of question ${question_id} is doubtful. The solver proved "${proved_key}".`,
    );
}
