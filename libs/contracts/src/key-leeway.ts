import * as v from 'valibot';
import { described, filledText, listOf } from './fields.js';
import { LIMITS } from './limits.js';

export const AbsoluteToleranceSchema = described(
  v.nullish(v.pipe(v.number(), v.finite('must be a number'), v.minValue(0, 'must be 0 or more'))),
  'Accept numbers this close to the key.',
);

const AcceptedAnswerSchema = v.object({
  answer: filledText(LIMITS.optionChars),
  absolute_tolerance: AbsoluteToleranceSchema,
  wildcards: described(v.nullish(v.boolean()), 'In answer, * matches any text and \\* a star.'),
});
export type AcceptedAnswer = v.InferOutput<typeof AcceptedAnswerSchema>;

/** What a key accepts besides itself. Like the key, it grades an answer and never steers it. */
export const KeyLeewaySchema = v.object({
  absolute_tolerance: AbsoluteToleranceSchema,
  accepted_answers: described(
    v.nullish(
      listOf(v.union([filledText(LIMITS.optionChars), AcceptedAnswerSchema]), LIMITS.options),
    ),
    'Further right answers.',
  ),
});
export type KeyLeeway = v.InferOutput<typeof KeyLeewaySchema>;

export function acceptedAnswers({ accepted_answers }: KeyLeeway): AcceptedAnswer[] {
  return (accepted_answers ?? []).map((one) => (typeof one === 'string' ? { answer: one } : one));
}

/** The fields of a key's leeway that are set, and no others. */
export function leewayOf({ absolute_tolerance, accepted_answers }: KeyLeeway): KeyLeeway {
  return {
    ...(absolute_tolerance != null && { absolute_tolerance }),
    ...(accepted_answers && accepted_answers.length > 0 && { accepted_answers }),
  };
}
