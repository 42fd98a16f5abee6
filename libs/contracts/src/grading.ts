import * as v from 'valibot';
import { described, filledText, text } from './fields.js';
import { LIMITS } from './limits.js';
import { ProblemSchema } from './question.js';

export const GradingRequestSchema = v.object({
  expected_answer: described(filledText(LIMITS.responseChars), 'The key.'),
  proposed_answer: described(text(LIMITS.responseChars), 'A bare answer or a whole response.'),
  question: v.nullish(text(LIMITS.questionChars)),
  options: ProblemSchema.entries.options,
  tolerance: described(
    v.nullish(v.pipe(v.number(), v.minValue(0, 'must be 0 or more'))),
    'Accept numbers within this relative error: 0.01 is 1%.',
  ),
});
export type GradingRequest = v.InferOutput<typeof GradingRequestSchema>;

export const GradingSchema = v.object({
  verdict: v.picklist(['equivalent', 'different', 'undecided']),
  extracted_answer: v.nullable(v.string()),
  reason: v.string(),
});
export type Grading = v.InferOutput<typeof GradingSchema>;
export type Verdict = Grading['verdict'];
