import * as v from 'valibot';
import type { Language } from '../question.js';
import { FormName } from './form.js';
import { type AskedQuestion, type FormValue, QuestionIdSchema } from './question.js';
import { type Feedback, type Refusal, type SessionStatus, TurnRequestSchema } from './session.js';

export const PublicVisitSchema = v.object({
  public_slug: FormName,
  /** The respondent's secret: 24 random bytes in base64url. The store keeps only its digest. */
  token: v.pipe(v.string(), v.regex(/^[\w-]{32}$/, 'must be 24 random bytes in base64url')),
});
export type PublicVisit = v.InferOutput<typeof PublicVisitSchema>;

export const PublicStartSchema = v.object({
  ...PublicVisitSchema.entries,
  respondent: TurnRequestSchema.entries.respondent,
});

export const PublicAnswerSchema = v.object({
  ...PublicVisitSchema.entries,
  ...v.omit(TurnRequestSchema, ['slug', 'session_token', 'es_prueba', 'respondent']).entries,
  question_id: QuestionIdSchema,
});
export type PublicAnswer = v.InferOutput<typeof PublicAnswerSchema>;

export interface PublicForm {
  title: string;
  description: string | null;
  language: Language | null;
  is_quiz: boolean;
  question_count: number;
  /** Whether a new session can start. */
  state: 'scheduled' | 'open' | 'full' | 'closed';
  opens_at: string | null;
  closes_at: string | null;
  time_limit_minutes: number | null;
  ask_name: boolean;
  attachment_max_kb: number;
}

export interface OwnAnswer {
  typed: FormValue | null;
  /** Null for a question that was skipped. */
  value: FormValue | null;
  file_name: string | null;
}

export interface PublicSession {
  status: SessionStatus;
  es_prueba: boolean;
  respondent: string | null;
  /** In a quiz, answers may be given in any order and changed, until they are handed in. */
  is_revisable: boolean;
  /** Until the time limit or the closing time. Null where there is neither. */
  seconds_left: number | null;
  /** Whether it was one of those that ended the session. */
  ran_out_of_time: boolean;
  /** Those that the answers so far have opened, as this respondent is asked them. */
  questions: (AskedQuestion & { answer: OwnAnswer | null })[];
  /** The first with no answer, or a follow-up. */
  next_question: AskedQuestion | null;
  /** The ids of the required questions, marked ones aside, that keep a quiz from being handed in. */
  missing: number[];
  /** Only `view` gives it. */
  feedback: Feedback | null;
  /** Set where there will be feedback once the form is closed. */
  awaits_closing: boolean;
}

/** All that a respondent may know. It holds no key or mark but in `feedback`. */
export interface RespondentView {
  form: PublicForm;
  session: PublicSession | null;
}

export interface PublicTurn extends RespondentView {
  /** Null when the answer is on disk. */
  error: Refusal | null;
}

/** How an answer would be read, were it sent. */
export interface ReadAs {
  error: Refusal | null;
  value: FormValue | null;
  /** The unit that followed a number. */
  unit: string | null;
  /** For each line of mathematics, its readings in LaTeX, likeliest first. One that is not notation has none. */
  lines: { text: string; readings: string[] }[];
}
