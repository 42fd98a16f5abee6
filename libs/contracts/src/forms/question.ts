import * as v from 'valibot';
import { described, filledText, Index, integerBetween, Lines, listOf } from '../fields.js';
import { ANSWER_FORMS } from '../grading.js';
import { KeyLeewaySchema } from '../key-leeway.js';
import { FORM_LIMITS } from './limits.js';

export const FORM_QUESTION_TYPES = [
  'text',
  'number',
  'date',
  'yes_no',
  'single_choice',
  'multiple_choice',
  'file',
  'math',
  'working',
] as const;

const TypeSchema = v.picklist(FORM_QUESTION_TYPES);

const Finite = v.pipe(v.number(), v.finite('must be a finite number'));

/** A number stays one: as text, 1.125 would be read by the rules of the form's language. */
export const FormValueSchema = v.union([
  v.string(),
  Finite,
  v.boolean(),
  v.array(v.union([v.string(), Finite, v.boolean()])),
]);
export type FormValue = v.InferOutput<typeof FormValueSchema>;

export const QuestionIdSchema = integerBetween(0, 1_000_000);

const PointsSchema = v.pipe(
  Finite,
  v.minValue(0, 'must not be negative'),
  v.maxValue(FORM_LIMITS.points, `must be at most ${FORM_LIMITS.points}`),
);

/** Loose, so that a field with a wrong name is reported rather than dropped. */
export const NewFormQuestionSchema = v.looseObject({
  id: described(v.nullish(QuestionIdSchema), 'Its position from 1, unless given.'),
  question: filledText(FORM_LIMITS.questionChars),
  type: described(v.nullish(TypeSchema), 'By default single_choice with options, else text.'),
  required: described(v.nullish(v.boolean()), 'True unless given.'),
  options: v.nullish(listOf(filledText(FORM_LIMITS.optionChars), FORM_LIMITS.options)),
  min: v.nullish(Finite),
  max: v.nullish(Finite),
  allowed_extensions: v.nullish(listOf(v.string(), FORM_LIMITS.options)),
  depends_on: described(
    v.nullish(
      v.strictObject(
        {
          question_id: QuestionIdSchema,
          equals: described(v.nullish(FormValueSchema), 'An answer, or any of a list.'),
          min: v.nullish(Finite),
          max: v.nullish(Finite),
        },
        'a dependency has question_id, and may have equals, min and max',
      ),
    ),
    'Ask only if an earlier question got this answer.',
  ),
  expected_answer: described(v.nullish(FormValueSchema), "A quiz question's key."),
  expected_option_index: described(v.nullish(Index), 'The key as an option index, from 0.'),
  ...KeyLeewaySchema.entries,
  form: described(v.nullish(v.picklist(ANSWER_FORMS)), 'How the answer must be written.'),
  points: described(
    v.nullish(PointsSchema),
    '1 for a question with a key. With points and no key, the teacher marks it.',
  ),
  variants: described(v.nullish(v.boolean()), 'Give each pupil the question with other numbers.'),
  sources: v.nullish(listOf(filledText(2 * FORM_LIMITS.optionChars), FORM_LIMITS.options)),
});
export type NewFormQuestion = v.InferOutput<typeof NewFormQuestionSchema>;

/** The fields that only some types of question have. */
export const TYPES_BY_FIELD = {
  options: ['single_choice', 'multiple_choice'],
  min: ['number'],
  max: ['number'],
  allowed_extensions: ['file'],
  expected_option_index: ['single_choice', 'multiple_choice'],
  absolute_tolerance: ['number', 'text', 'math'],
  accepted_answers: ['number', 'text', 'math', 'single_choice'],
  form: ['text', 'math'],
  variants: ['number', 'text', 'math', 'working', 'single_choice'],
} satisfies Partial<Record<keyof NewFormQuestion, v.InferOutput<typeof TypeSchema>[]>>;

const ASKED = {
  question: v.string(),
  type: TypeSchema,
  required: v.boolean(),
  options: v.optional(Lines),
  min: v.optional(v.number()),
  max: v.optional(v.number()),
  allowed_extensions: v.optional(Lines),
  points: v.optional(v.number()),
  form: v.optional(v.picklist(ANSWER_FORMS)),
};

/** All that a respondent may see of a question. */
export const AskedQuestionSchema = v.object({
  question_id: v.number(),
  is_dynamic: v.boolean(),
  ...ASKED,
});
export type AskedQuestion = v.InferOutput<typeof AskedQuestionSchema>;

const KeyCheckSchema = v.object({
  status: v.picklist(['verified', 'agreed', 'doubtful']),
  detail: v.string(),
});
export type KeyCheck = v.InferOutput<typeof KeyCheckSchema>;

/** A question as it is saved. Its key and its dependency hold values, read as an answer is. */
export const FormQuestionSchema = v.object({
  id: v.number(),
  ...ASKED,
  depends_on: v.optional(
    v.object({
      question_id: v.number(),
      equals: v.optional(v.array(v.union([v.string(), v.number(), v.boolean()]))),
      min: v.optional(v.number()),
      max: v.optional(v.number()),
    }),
  ),
  expected_answer: v.optional(FormValueSchema),
  ...KeyLeewaySchema.entries,
  variants: v.optional(v.boolean()),
  annulled: v.optional(v.boolean()),
  /** Stands in for a key that is not shown. */
  has_key: v.optional(v.boolean()),
  key_check: v.optional(KeyCheckSchema),
  sources: v.optional(Lines),
});
export type FormQuestion = v.InferOutput<typeof FormQuestionSchema>;

/** A question of an exam as a form's, with what its author should look at before saving it. */
export interface AdaptedQuestion {
  question: NewFormQuestion;
  doubts: string[];
}
