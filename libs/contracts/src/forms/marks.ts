import * as v from 'valibot';
import { Count, described, Lines } from '../fields.js';
import { GradingSchema } from '../grading.js';
import { DecisionSchema, ItemAnalysisSchema, MarkSchema, MarkTotalSchema } from '../marking.js';
import { LANGUAGES } from '../question.js';
import { FormName } from './form.js';
import { NewFormQuestionSchema, QuestionIdSchema } from './question.js';
import { SessionHeadingSchema, SessionRequestSchema } from './session.js';

const OF_QUESTION = { slug: FormName, question_id: QuestionIdSchema };

/** A comment alone keeps an earlier decision's mark. With nothing, that decision is taken back. */
export const OverrulingSchema = v.object({
  ...OF_QUESTION,
  ...SessionRequestSchema.entries,
  ...DecisionSchema.entries,
  apply_to_equal: described(
    v.nullish(v.boolean()),
    'Decide every equal answer to the question, those still to come too.',
  ),
});
export type Overruling = v.InferOutput<typeof OverrulingSchema>;

/** What is not given stays. An empty list of accepted answers, or a tolerance of 0, removes it. */
export const KeyCorrectionSchema = v.object({
  ...OF_QUESTION,
  ...v.pick(NewFormQuestionSchema, [
    'expected_answer',
    'expected_option_index',
    'absolute_tolerance',
    'accepted_answers',
    'form',
    'points',
  ]).entries,
});
export type KeyCorrection = v.InferOutput<typeof KeyCorrectionSchema>;

export const AnnulmentSchema = v.object({
  ...OF_QUESTION,
  annulled: described(v.nullish(v.boolean()), 'False restores the question.'),
});
export type Annulment = v.InferOutput<typeof AnnulmentSchema>;

export const RegradingSchema = v.object({
  /** How many real sessions got another mark for the question. */
  changed: Count,
  warnings: Lines,
});
export type Regrading = v.InferOutput<typeof RegradingSchema>;

export const CorrectionSchema = v.object({
  at: v.string(),
  kind: v.picklist(['overruled', 'key_corrected', 'annulled', 'restored', 'marking_changed']),
  question_id: v.nullable(v.number()),
  /** Null unless one session's answer alone was overruled. */
  session_id: v.nullable(Count),
  /** The answer that was overruled. */
  answer: v.nullable(v.string()),
  /** The decision, the key or the marking scheme, as it was and as it became. */
  before: v.record(v.string(), v.unknown()),
  after: v.record(v.string(), v.unknown()),
});
export type Correction = v.InferOutput<typeof CorrectionSchema>;

export const ReviewRequestSchema = v.object({
  slug: FormName,
  question_id: v.nullish(QuestionIdSchema),
  include_decided: described(v.nullish(v.boolean()), 'Every answer, not only the undecided.'),
});
export type ReviewRequest = v.InferOutput<typeof ReviewRequestSchema>;

/** Equal answers with one mark. Overruling any of its sessions with `apply_to_equal` decides it. */
export const AnswerGroupSchema = v.object({
  question_id: v.number(),
  /** As these pupils were asked it. */
  question: v.string(),
  expected_answer: v.nullable(v.string()),
  /** As the first of them typed it. */
  answer: v.string(),
  /** The grader's own. */
  verdict: GradingSchema.entries.verdict,
  reason: v.nullable(v.string()),
  fault: GradingSchema.entries.fault,
  /** The first line of a working that does not follow. */
  first_error: v.optional(v.number()),
  mark: MarkSchema,
  session_ids: v.array(Count),
});
export type AnswerGroup = v.InferOutput<typeof AnswerGroupSchema>;

const MarkedSessionSchema = v.object({
  ...SessionHeadingSchema.entries,
  ...MarkTotalSchema.entries,
  /** One for each of `questions`, or null where a dependency ruled the question out. */
  marks: v.array(v.nullable(MarkSchema)),
});
export type MarkedSession = v.InferOutput<typeof MarkedSessionSchema>;

/** A quiz's real sessions that have an answer or were handed in, oldest first. */
export const FormMarksSchema = v.object({
  scale: v.number(),
  questions: v.array(
    v.object({
      question_id: v.number(),
      question: v.string(),
      max_points: v.number(),
      annulled: v.boolean(),
    }),
  ),
  sessions: v.array(MarkedSessionSchema),
  /** How many answers wait for the teacher. */
  undecided: Count,
  /** Of the sessions that have ended. */
  item_analysis: ItemAnalysisSchema,
  warnings: Lines,
});
export type FormMarks = v.InferOutput<typeof FormMarksSchema>;

export const GradebookRequestSchema = v.object({
  slug: FormName,
  format: v.picklist(['csv', 'xlsx']),
  /** Of the headings: the form's, unless given. */
  language: v.nullish(v.picklist(LANGUAGES)),
  /** `full` has the points of each question. The others are for importing the grade. */
  shape: v.nullish(v.picklist(['full', 'moodle', 'canvas'])),
});
export type GradebookRequest = v.InferOutput<typeof GradebookRequestSchema>;
