export {
  type Answer,
  AnswerSchema,
  type Batch,
  BatchSchema,
  type Candidate,
  type Evidence,
  EvidenceSchema,
  type Method,
  type ReviewReason,
  ReviewReasonSchema,
  type Semantic,
  SemanticSchema,
  type Status,
  StatusSchema,
  type TraceStep,
  type Usage,
  UsageSchema,
  type Verification,
  VerificationSchema,
} from './answer.js';
export { type Classification, ClassificationSchema } from './classification.js';
export {
  type CodeAnalysis,
  CodeAnalysisSchema,
  type CodeIssue,
  type CodeRun,
  CodeRunSchema,
  type SyntaxCheck,
  SyntaxCheckSchema,
} from './code.js';
export { decodeText } from './decode-text.js';
export type { Environment } from './environment.js';
export { errorMessage, InputError, isInputError } from './errors.js';
export {
  type ImageText,
  ImageTextSchema,
  type ParsedQuestions,
  ParsedQuestionsSchema,
  type PdfText,
  PdfTextSchema,
} from './extraction.js';
export {
  Count,
  described,
  filledText,
  Index,
  integerBetween,
  Lines,
  Proportion,
  text,
} from './fields.js';
export {
  type Grading,
  type GradingRequest,
  GradingRequestSchema,
  GradingSchema,
  type Verdict,
} from './grading.js';
export { LIMITS } from './limits.js';
export { type Material, MaterialSchema, type SearchHit, SearchHitSchema } from './materials.js';
export { parseInput } from './parse-input.js';
export type {
  AttachmentReader,
  CallOptions,
  ChatModel,
  ChatRequest,
  ChatResult,
  Embedder,
  EmbeddingResult,
  Progress,
  ReplyKeys,
  Retriever,
  UntrustedPart,
} from './ports.js';
export type { ProviderRole, ProviderSettings } from './provider-settings.js';
export {
  type FlakinessReport,
  FlakinessReportSchema,
  type FlakinessRequest,
  FlakinessRequestSchema,
  type GateCheck,
  type GateMetrics,
  type GateRequest,
  GateRequestSchema,
  type GateResult,
  GateResultSchema,
  type GateThresholds,
  type JunitRequest,
  JunitRequestSchema,
  type JunitSummary,
  JunitSummarySchema,
  type ReportSource,
  type TestFailure,
  type TestStatus,
} from './quality.js';
export {
  type Attachment,
  AttachmentSchema,
  hasKey,
  type Key,
  KeySchema,
  type Language,
  LANGUAGES,
  optionFaults,
  optionLabel,
  type Origin,
  type Problem,
  ProblemSchema,
  type Proposal,
  ProposalSchema,
  type Question,
  questionId,
  QuestionSchema,
  withoutKey,
} from './question.js';
export {
  isDotenvDisabled,
  parseSettings,
  type Settings,
  type Toolset,
  TOOLSETS,
} from './settings.js';
