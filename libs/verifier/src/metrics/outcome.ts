import type { Answer, Status } from '@quaestio/contracts';

/** What became of a question. Every one with a key has exactly one of the first six. */
export const OUTCOMES = [
  'correct',
  'incorrect',
  'undecided',
  'unanswered',
  'provider_failure',
  'error',
  'no_key',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What metrics need of an answer. */
export interface Scored extends Pick<Answer, 'status' | 'correct' | 'usage'> {
  outcome: Outcome;
  confidence: number | null;
  latency_ms: number | null;
}

export function outcomeOf(
  answer: Pick<Answer, 'status' | 'correct' | 'grading' | 'review_reason'>,
): Outcome {
  if (answer.correct === null) return 'no_key';
  if (answer.correct) return 'correct';
  if (answer.status === 'error') return 'error';
  if (answer.review_reason === 'provider_failure') return 'provider_failure';
  if (!isAnswered(answer)) return 'unanswered';
  return answer.grading?.verdict === 'different' ? 'incorrect' : 'undecided';
}

export function isAnswered({ status }: { status: Status }): boolean {
  return status === 'verified' || status === 'answered';
}
