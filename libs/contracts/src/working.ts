import * as v from 'valibot';
import { described, text } from './fields.js';
import { LIMITS } from './limits.js';

export const WorkingRequestSchema = v.object({
  lines: described(
    v.union([v.array(v.string()), v.string()], 'must be a list of lines, or one text'),
    "The pupil's working: a list of lines, or one text with a line for each.",
  ),
  question: described(v.nullish(text(LIMITS.questionChars)), 'What the working answers.'),
});
export type WorkingRequest = v.InferOutput<typeof WorkingRequestSchema>;

const CheckedLineSchema = v.object({
  line: v.number(),
  text: v.string(),
  status: v.picklist(['follows', 'wrong', 'unread']),
  reason: v.string(),
  /** The name of a known faulty rule that gives just this line. It is the same in every language. */
  mistake: v.nullable(v.string()),
});
export type CheckedLine = v.InferOutput<typeof CheckedLineSchema>;

export const WorkingCheckSchema = v.object({
  verdict: v.picklist(['correct', 'incorrect', 'undecided']),
  first_error: v.nullable(v.number()),
  /** Whether the working reaches a final answer. Null where nothing says what that would be. */
  finished: v.nullable(v.boolean()),
  lines: v.array(CheckedLineSchema),
  hint: v.nullable(v.string()),
  warnings: v.array(v.string()),
});
export type WorkingCheck = v.InferOutput<typeof WorkingCheckSchema>;
