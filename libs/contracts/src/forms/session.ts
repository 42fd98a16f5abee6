import * as v from 'valibot';
import { UsageSchema } from '../answer.js';
import { Count, described, Lines, text } from '../fields.js';
import { GradingSchema } from '../grading.js';
import { DecisionSchema, MarkSchema, MarkTotalSchema } from '../marking.js';
import { FormName } from './form.js';
import { AskedQuestionSchema, FormValueSchema, QuestionIdSchema } from './question.js';

const FILE_NAME_CHARS = 1000;

export const SessionStatusSchema = v.picklist(['active', 'completed', 'blocked', 'expired']);
export type SessionStatus = v.InferOutput<typeof SessionStatusSchema>;

export const TurnRequestSchema = v.object({
  slug: FormName,
  session_token: described(v.nullish(FormName), 'A new one, or none, starts a session.'),
  question_id: described(
    v.nullish(QuestionIdSchema),
    'Leave it out to get the next question without answering.',
  ),
  answer_value: described(
    v.nullish(FormValueSchema),
    'As the respondent typed it. Leave it out to skip an optional question.',
  ),
  is_dynamic: described(v.nullish(v.boolean()), 'True when answering a follow-up.'),
  es_prueba: described(
    v.nullish(v.boolean()),
    'Makes a test session. It counts only on the call that starts one.',
  ),
  respondent: described(
    v.nullish(FormName),
    "The respondent's name, for the gradebook. It counts only on the call that starts a session.",
  ),
  attachment_name: v.nullish(text(FILE_NAME_CHARS)),
  attachment_base64: v.nullish(v.string()),
  attachment_mime: v.nullish(text(FILE_NAME_CHARS)),
});
export type TurnRequest = v.InferOutput<typeof TurnRequestSchema>;

const RefusalSchema = v.object({
  code: v.picklist([
    'answer_value_required',
    'answer_invalid',
    'answer_ambiguous',
    'answer_out_of_range',
    'answer_too_long',
    'already_answered',
    'question_not_available',
    'attachment_required',
    'attachment_not_file_question',
    'attachment_extension_not_allowed',
    'attachment_too_large',
    'attachment_invalid_base64',
    'session_completed',
    'session_blocked',
    'session_expired',
  ]),
  message: v.string(),
});
export type Refusal = v.InferOutput<typeof RefusalSchema>;

export const TurnSchema = v.object({
  session_token: v.string(),
  status: SessionStatusSchema,
  es_prueba: v.boolean(),
  /** Null when the call gave no answer. */
  accepted: v.nullable(v.boolean()),
  /** The answer as it was read. */
  value: v.nullable(FormValueSchema),
  /** The same answer was stored before. */
  duplicate: v.boolean(),
  error: v.nullable(RefusalSchema),
  next_question: v.nullable(AskedQuestionSchema),
  warnings: Lines,
});
export type Turn = v.InferOutput<typeof TurnSchema>;

export const SessionFilterSchema = v.object({
  slug: described(v.nullish(FormName), 'Every form, unless given.'),
  status: v.nullish(SessionStatusSchema),
  tipo: v.nullish(v.picklist(['real', 'prueba'])),
});
export type SessionFilter = v.InferOutput<typeof SessionFilterSchema>;

export const SessionHeadingSchema = v.object({
  session_id: Count,
  session_token: v.string(),
  slug: v.string(),
  status: SessionStatusSchema,
  es_prueba: v.boolean(),
  started_at: v.string(),
  updated_at: v.string(),
  respondent: v.nullable(v.string()),
});
export type SessionHeading = v.InferOutput<typeof SessionHeadingSchema>;

export const SessionListSchema = v.object({
  sessions: v.array(SessionHeadingSchema),
  count: Count,
});
export type SessionList = v.InferOutput<typeof SessionListSchema>;

export const SessionRequestSchema = v.object({
  session_token: v.nullish(FormName),
  session_id: described(v.nullish(Count), 'In place of the token.'),
});
export type SessionRequest = v.InferOutput<typeof SessionRequestSchema>;

const ScoreSchema = v.object({
  correct: Count,
  incorrect: Count,
  undecided: Count,
  unanswered: Count,
  total: Count,
});
export type QuizScore = v.InferOutput<typeof ScoreSchema>;

/** What a form's `show_after` lets a respondent see once their session has ended. */
const FeedbackSchema = v.object({
  total: MarkTotalSchema,
  scale: v.number(),
  /** Empty where only the score is shown. */
  questions: v.array(
    v.object({
      question_id: v.number(),
      mark: MarkSchema,
      /** The first line of a working that does not follow. Only where the keys are shown, as are the next three. */
      first_error: v.optional(v.number()),
      fault: GradingSchema.entries.fault,
      expected_answer: v.optional(FormValueSchema),
      steps: v.optional(Lines),
    }),
  ),
});
export type Feedback = v.InferOutput<typeof FeedbackSchema>;

const SummaryAnswerSchema = v.object({
  question_id: v.number(),
  is_dynamic: v.boolean(),
  question: v.string(),
  /** Null when it was skipped. */
  value: v.nullable(FormValueSchema),
});

export const SessionSummarySchema = v.object({
  ...SessionHeadingSchema.entries,
  title: v.string(),
  answered: Count,
  /** The questions that may still be asked. */
  remaining: Count,
  score: v.nullable(ScoreSchema),
  feedback: v.optional(FeedbackSchema),
  answers: v.array(SummaryAnswerSchema),
});
export type SessionSummary = v.InferOutput<typeof SessionSummarySchema>;

const SessionEventSchema = v.object({
  at: v.string(),
  kind: v.picklist(['session', 'validation', 'model_call']),
  outcome: v.string(),
  question_id: v.nullable(v.number()),
  detail: v.nullable(v.string()),
  model: v.nullable(v.string()),
  usage: v.nullable(UsageSchema),
});
export type SessionEvent = v.InferOutput<typeof SessionEventSchema>;

export const SessionReportSchema = v.object({
  ...v.omit(SessionSummarySchema, ['feedback']).entries,
  /** Null for a form with nothing to mark. */
  total: v.nullable(MarkTotalSchema),
  answers: v.array(
    v.object({
      ...SummaryAnswerSchema.entries,
      answer_value: v.nullable(FormValueSchema),
      /** The teacher's, where there is a `decision` that gives one. */
      verdict: v.nullable(GradingSchema.entries.verdict),
      /** Why the grader gave its own verdict. */
      reason: v.optional(v.string()),
      fault: GradingSchema.entries.fault,
      /** The first line of a working that does not follow. */
      first_error: v.optional(v.number()),
      decision: v.optional(DecisionSchema),
      mark: v.optional(MarkSchema),
      attachment: v.nullable(
        v.object({ name: v.string(), mime: v.string(), size: Count, sha256: v.string() }),
      ),
      answered_at: v.nullable(v.string()),
    }),
  ),
  log: v.array(SessionEventSchema),
});
export type SessionReport = v.InferOutput<typeof SessionReportSchema>;
