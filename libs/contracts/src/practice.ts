import * as v from 'valibot';
import { described, filledText, integerBetween } from './fields.js';
import { LIMITS } from './limits.js';

export const PracticeRequestSchema = v.object({
  question: described(filledText(LIMITS.practiceQuestionChars), 'One question that can be proved.'),
  count: described(
    v.nullish(integerBetween(1, LIMITS.practiceQuestions)),
    'How many variants; 10 by default.',
  ),
  seed: described(
    v.nullish(integerBetween(0, 2 ** 32 - 1)),
    'The same seed gives the same variants.',
  ),
  options: described(
    v.nullish(integerBetween(2, 6)),
    'Make each multiple choice, with this many options.',
  ),
});
export type PracticeRequest = v.InferOutput<typeof PracticeRequestSchema>;

const PracticeQuestionSchema = v.object({
  question: v.string(),
  expected_answer: v.string(),
  /** The same answer as a book prints it: (x + 1)² for (x + 1)^2. */
  printed_answer: v.string(),
  steps: v.array(v.string()),
  options: v.optional(v.array(v.string())),
  expected_option_index: v.optional(v.number()),
  /** For each option, the faulty rule that gives it; null for the right one. */
  option_mistakes: v.optional(v.array(v.nullable(v.string()))),
});
export type PracticeQuestion = v.InferOutput<typeof PracticeQuestionSchema>;

export const PracticeSchema = v.object({
  language: v.string(),
  seed: v.number(),
  questions: v.array(PracticeQuestionSchema),
  warnings: v.array(v.string()),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;
