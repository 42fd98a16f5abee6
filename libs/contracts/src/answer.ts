import * as v from 'valibot';
import { QuestionTypeSchema } from './classification.js';
import { Count, Index, Lines, Proportion } from './fields.js';
import { GradingSchema } from './grading.js';
import { SearchHitSchema } from './materials.js';

export const StatusSchema = v.picklist(['verified', 'answered', 'needs_review', 'error']);
export type Status = v.InferOutput<typeof StatusSchema>;

export const MethodSchema = v.picklist([
  'deterministic_math',
  'symbolic_math',
  'code_execution',
  'caller_setup',
  'no_backend',
  'openai_compatible_llm',
  'consensus',
  'consensus_partial',
  'consensus_disagreement',
  'translation_required',
]);
export type Method = v.InferOutput<typeof MethodSchema>;

export const TraceStepSchema = v.object({
  stage: v.picklist([
    'classification',
    'proof',
    'setup',
    'code_execution',
    'material_retrieval',
    'language_detection',
    'question_translation',
    'answer_localization',
    'solver',
    'semantic_verification',
    'structural_verification',
    'expected_answer_evaluation',
    'pipeline',
  ]),
  status: v.string(),
  detail: v.string(),
  duration_ms: v.number(),
});
export type TraceStep = v.InferOutput<typeof TraceStepSchema>;

/** One checked step of a proof. `rule` is the same in every language. */
export interface DerivationStep {
  rule: string;
  /** The rule in words, in the question's language. Like the LaTeX, it may be absent from a stored proof. */
  title?: string;
  before: string;
  after: string;
  before_latex?: string;
  after_latex?: string;
  substeps: DerivationStep[];
}

const DerivationStepSchema: v.GenericSchema<DerivationStep> = v.object({
  rule: v.string(),
  title: v.optional(v.string()),
  before: v.string(),
  after: v.string(),
  before_latex: v.optional(v.string()),
  after_latex: v.optional(v.string()),
  // Hosts refuse `$ref`, so the JSON Schema leaves the shape of a substep open.
  substeps: v.array(v.custom<DerivationStep>((step) => v.is(DerivationStepSchema, step))),
});

/** How the question was read, how it was solved, and how the result was checked. */
export const EvidenceSchema = v.object({
  reading: Lines,
  steps: Lines,
  checks: Lines,
  /** The steps as a tree. What release 0.2.0 stored has none. */
  derivation: v.optional(v.array(DerivationStepSchema)),
  /** The answer to each sub-item a), b), c) of a question that has them. */
  parts: v.optional(v.array(v.object({ label: v.string(), answer: v.string() }))),
});
export type Evidence = v.InferOutput<typeof EvidenceSchema>;

export const SemanticSchema = v.object({
  status: v.picklist(['not_configured', 'supports', 'contradicts', 'uncertain']),
  confidence: Proportion,
  reason: v.string(),
  warnings: v.optional(Lines),
});
export type Semantic = v.InferOutput<typeof SemanticSchema>;

export const VerificationSchema = v.object({
  status: StatusSchema,
  verified: v.boolean(),
  checks: Lines,
  warnings: Lines,
  semantic: v.nullable(SemanticSchema),
  /** Only when checking a proposal: the answer that was proved, and its proof. */
  proved_answer: v.optional(v.string()),
  evidence: v.optional(EvidenceSchema),
});
export type Verification = v.InferOutput<typeof VerificationSchema>;

export const UsageSchema = v.object({ input_tokens: Count, output_tokens: Count });
export type Usage = v.InferOutput<typeof UsageSchema>;

/** Why an answer is `needs_review` or `error`, for programs; `warnings` says it for people. */
export const ReviewReasonSchema = v.picklist([
  'invalid_input',
  'internal_error',
  'faulty_options',
  'no_option_matches',
  'several_options_match',
  'setup_not_proved',
  'no_model',
  'provider_failure',
  'invalid_proposal',
  'disagreement',
  'working_mismatch',
  'contradicted',
  'translation_required',
]);
export type ReviewReason = v.InferOutput<typeof ReviewReasonSchema>;

/** An answer that a model proposed, and how many of that model's samples gave it. */
export const CandidateSchema = v.object({
  model: v.string(),
  answer: v.string(),
  option_index: v.nullable(Index),
  explanation: v.nullable(v.string()),
  votes: Count,
  samples: Count,
});
export type Candidate = v.InferOutput<typeof CandidateSchema>;

export const AnswerSchema = v.object({
  question_id: v.nullable(v.string()),
  question_type: QuestionTypeSchema,
  subject: v.nullable(v.string()),
  topic: v.nullable(v.string()),
  answer: v.nullable(v.string()),
  option_index: v.nullable(Index),
  explanation: v.nullable(v.string()),
  confidence: Proportion,
  status: StatusSchema,
  review_reason: v.nullable(ReviewReasonSchema),
  method: MethodSchema,
  verification: VerificationSchema,
  evidence: v.nullable(EvidenceSchema),
  /** Only when models were asked. */
  candidates: v.optional(v.array(CandidateSchema)),
  sources: Lines,
  /** Only when study materials were found and no model was there to read them. */
  passages: v.optional(v.array(SearchHitSchema)),
  warnings: Lines,
  correct: v.nullable(v.boolean()),
  grading: v.nullable(GradingSchema),
  usage: v.nullable(UsageSchema),
  trace: v.array(TraceStepSchema),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;

export const BatchSchema = v.object({
  answers: v.array(AnswerSchema),
  total: Count,
  verified: Count,
  needs_review: Count,
  failed: Count,
  evaluated: Count,
  correct: Count,
  accuracy: v.nullable(Proportion),
});
export type Batch = v.InferOutput<typeof BatchSchema>;
