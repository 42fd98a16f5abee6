import type { FormQuestion } from '@quaestio/contracts';
import type { Assessment } from '../store/assessment.js';

type Grading = Promise<Assessment | null>;

const KEPT_ANSWERS = 500;
const KEPT_CHARS = 200;

const known = new WeakMap<FormQuestion, Map<string, Grading>>();

/** A class gives few different answers to a question, and each is graded once. */
export function gradedOnce(question: FormQuestion, given: string, grade: () => Grading): Grading {
  const byAnswer = known.get(question) ?? new Map<string, Grading>();
  known.set(question, byAnswer);
  const earlier = byAnswer.get(given);
  if (earlier) return earlier;
  const grading = grade();
  if (given.length <= KEPT_CHARS && byAnswer.size < KEPT_ANSWERS) {
    byAnswer.set(given, grading);
    grading.catch(() => byAnswer.delete(given));
  }
  return grading;
}
