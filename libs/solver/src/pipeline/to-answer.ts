import type { Answer, Classification, TraceStep, Verification } from '@quaestio/contracts';
import { decide } from './decide.js';
import type { Finding } from './finding.js';

export type Heading = Pick<Answer, 'question_id'> &
  Pick<Classification, 'question_type' | 'subject' | 'topic'>;

/** The answer that a finding amounts to, not yet graded. */
export function toAnswer(heading: Heading, finding: Finding, trace: TraceStep[]): Answer {
  const { status, confidence, review_reason } = decide(finding.grounds);
  return {
    question_id: heading.question_id,
    question_type: heading.question_type,
    subject: heading.subject,
    topic: heading.topic,
    answer: finding.answer ?? null,
    option_index: finding.option_index ?? null,
    explanation: finding.explanation ?? null,
    confidence,
    status,
    review_reason,
    method: finding.method,
    verification: toVerification(finding),
    evidence: finding.evidence ?? null,
    ...(finding.candidates && { candidates: finding.candidates }),
    sources: finding.sources ?? [],
    ...(finding.passages && { passages: finding.passages }),
    warnings: finding.warnings,
    correct: null,
    grading: null,
    usage: finding.usage ?? null,
    trace,
  };
}

export function toVerification(finding: Finding): Verification {
  const { status } = decide(finding.grounds);
  return {
    status,
    verified: status === 'verified',
    checks: finding.checks ?? [],
    warnings: finding.warnings,
    semantic: finding.semantic ?? null,
  };
}
