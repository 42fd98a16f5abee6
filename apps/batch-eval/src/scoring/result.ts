import { type Answer, GradingSchema } from '@quaestio/contracts';
import {
  EvidenceSchema,
  Index,
  Lines,
  Proportion,
  ReviewReasonSchema,
  StatusSchema,
  UsageSchema,
} from '@quaestio/contracts/internal';
import * as v from 'valibot';

/** What is kept of one graded answer: in the journal, on the queue and in the report. */
export const ResultSchema = v.object({
  status: StatusSchema,
  correct: v.nullable(v.boolean()),
  confidence: v.nullable(Proportion),
  method: v.string(),
  answer: v.nullable(v.string()),
  option_index: v.nullable(Index),
  review_reason: v.nullable(ReviewReasonSchema),
  grading: v.nullable(GradingSchema),
  explanation: v.nullable(v.string()),
  evidence: v.nullable(EvidenceSchema),
  warnings: Lines,
  latency_ms: v.nullable(v.number()),
  usage: v.nullable(UsageSchema),
});
export type Result = v.InferOutput<typeof ResultSchema>;

export function resultOf(answer: Answer, milliseconds: number): Result {
  return {
    status: answer.status,
    correct: answer.correct,
    confidence: answer.confidence,
    method: answer.method,
    answer: answer.answer,
    option_index: answer.option_index,
    review_reason: answer.review_reason,
    grading: answer.grading,
    explanation: answer.explanation,
    evidence: answer.evidence,
    warnings: answer.warnings,
    latency_ms: Math.round(milliseconds * 100) / 100,
    usage: answer.usage,
  };
}
