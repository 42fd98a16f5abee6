import * as v from 'valibot';
import { described, filledText, integerBetween, text } from './fields.js';
import { AbsoluteToleranceSchema } from './key-leeway.js';
import { LIMITS } from './limits.js';
import { ProblemSchema } from './question.js';

/** `worked` only rules out arithmetic left undone, and `any` compares values alone. */
export const ANSWER_FORMS = [
  'any',
  'worked',
  'simplest',
  'factored',
  'expanded',
  'decimal',
  'fraction',
  'mixed',
  'percent',
  'scientific',
] as const;
export type AnswerForm = (typeof ANSWER_FORMS)[number];

export const GradingRequestSchema = v.object({
  expected_answer: described(filledText(LIMITS.responseChars), 'The key.'),
  proposed_answer: described(text(LIMITS.responseChars), 'A bare answer or a whole response.'),
  question: v.nullish(text(LIMITS.questionChars)),
  options: ProblemSchema.entries.options,
  tolerance: described(
    v.nullish(v.pipe(v.number(), v.minValue(0, 'must be 0 or more'))),
    'Accept numbers within this relative error: 0.01 is 1%.',
  ),
  absolute_tolerance: AbsoluteToleranceSchema,
  mode: described(
    v.nullish(v.picklist(['tolerant', 'strict'])),
    'strict allows no rounding, missing unit or prose around the answer.',
  ),
  form: described(
    v.nullish(v.picklist(ANSWER_FORMS)),
    'How the answer must be written. By default, as the question asks.',
  ),
  places: described(v.nullish(integerBetween(0, 20)), 'The decimal places to round to.'),
});
export type GradingRequest = v.InferOutput<typeof GradingRequestSchema>;

export const GradingSchema = v.object({
  verdict: v.picklist(['equivalent', 'different', 'undecided']),
  extracted_answer: v.nullable(v.string()),
  reason: v.string(),
  /** Set where the value is right and only this is wrong, which may earn part of the marks. */
  fault: v.optional(v.picklist(['form', 'unit', 'rounding'])),
  /** The form that the answer was held to, if any. */
  form: v.optional(v.picklist(ANSWER_FORMS)),
});
export type Grading = v.InferOutput<typeof GradingSchema>;
export type Verdict = Grading['verdict'];
