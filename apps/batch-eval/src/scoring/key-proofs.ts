import { parseSettings } from '@quaestio/contracts';
import { EvidenceSchema, hasKey, Index } from '@quaestio/contracts/internal';
import { createQuaestio } from '@quaestio/runtime';
import * as v from 'valibot';
import { keyChoices } from '../marking/key-choices.js';
import { jobsFor, QUESTIONS_A_JOB } from '../run/jobs-for.js';
import { auditAnswer } from './audit.js';
import { answerText, keyText } from './answer-texts.js';
import type { SetQuestion } from './set-question.js';
import { resultOf } from './result.js';

/** What was proved of a question whose answers were given, and so have no proof of their own. */
export const KeyProofSchema = v.object({
  position: Index,
  /** The proof gives the key's answer. */
  confirms_key: v.boolean(),
  evidence: EvidenceSchema,
});
export type KeyProof = v.InferOutput<typeof KeyProofSchema>;

const BATCH_SIZE = 500;

/** Proves what it can of the questions, with no model, and adds what that shows of their keys to their faults. */
export async function proveKeys(
  questions: readonly SetQuestion[],
  wanted: number | undefined,
): Promise<KeyProof[]> {
  const provable = questions.filter(isProvable);
  const jobs = wanted ?? jobsFor(provable.length, QUESTIONS_A_JOB);
  const quaestio = createQuaestio(parseSettings({}), { jobs: jobs > 1 ? jobs : undefined });
  const proofs: KeyProof[] = [];
  for (let start = 0; start < provable.length; start += BATCH_SIZE) {
    const batch = provable.slice(start, start + BATCH_SIZE);
    const { answers } = await quaestio.solveBatch(batch.map(({ item }) => item.question));
    answers.forEach((answer, index) => {
      const asked = batch[index] as SetQuestion;
      const fault = auditAnswer(
        resultOf(answer, 0),
        keyText(asked.item.question),
        answerText(answer),
      );
      if (fault) asked.faults = [...asked.faults, fault];
      const confirms_key = answer.status === 'verified' && answer.correct === true;
      if (answer.evidence && (fault || confirms_key)) {
        proofs.push({ position: asked.position, confirms_key, evidence: answer.evidence });
      }
    });
  }
  await quaestio.close();
  return proofs;
}

/** A proof looks for one right option, so it says nothing of a key that names several. */
function isProvable({ item: { question, isBare } }: SetQuestion): boolean {
  if (isBare || !hasKey(question)) return false;
  const [own = [], other] = keyChoices(question);
  return own.length < 2 && other === undefined;
}
