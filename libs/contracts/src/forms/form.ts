import * as v from 'valibot';
import { Count, described, filledText, integerBetween, Lines, listOf, text } from '../fields.js';
import { LANGUAGES } from '../question.js';
import { FORM_LIMITS } from './limits.js';
import { FormQuestionSchema, NewFormQuestionSchema } from './question.js';
import { FormRulesSchema, NewFormRulesSchema } from './rules.js';

/** A slug, token or handle. SQLite would store two names that differ in a NUL as one. */
export const FormName = v.pipe(
  text(FORM_LIMITS.nameChars),
  v.check((name) => !/[\p{Cc}\p{Cs}]/u.test(name), 'must have no control characters'),
);

const LanguageSchema = v.picklist(LANGUAGES);

export const DraftRequestSchema = v.object({
  message: described(
    filledText(FORM_LIMITS.messageChars),
    'What the form or quiz should ask, or what to change in the draft.',
  ),
  draft_id: described(v.nullish(FormName), 'The draft to refine. Without it a new one starts.'),
  slug: described(v.nullish(FormName), "Start the draft from this form's questions."),
  use_materials: described(
    v.nullish(v.boolean()),
    'Draw on the study materials that match the message, and cite them.',
  ),
});
export type DraftRequest = v.InferOutput<typeof DraftRequestSchema>;

export const DraftSchema = v.object({
  status: v.picklist(['drafted', 'no_model', 'balance_spent', 'model_failed']),
  draft_id: v.nullable(v.string()),
  title: v.nullable(v.string()),
  questions: v.array(FormQuestionSchema),
  resumen: v.string(),
  warnings: Lines,
});
export type Draft = v.InferOutput<typeof DraftSchema>;

export const SaveFormRequestSchema = v.object({
  title: v.nullish(filledText(FORM_LIMITS.nameChars)),
  description: v.nullish(text(FORM_LIMITS.questionChars)),
  questions: described(
    v.nullish(listOf(NewFormQuestionSchema, FORM_LIMITS.questions)),
    'The questions, in order, in place of a draft.',
  ),
  draft_id: described(v.nullish(FormName), 'By default your latest draft.'),
  slug: described(v.nullish(FormName), 'Edit this form. What is not given stays.'),
  language: described(
    v.nullish(LanguageSchema),
    'Settles answers such as 1.500 and 03/04/2025. Detected unless given.',
  ),
  max_respondents: described(
    v.nullish(integerBetween(0, 1_000_000_000)),
    'The most real sessions. 0 or none is no limit.',
  ),
  max_follow_ups: described(
    v.nullish(integerBetween(0, FORM_LIMITS.followUps)),
    'The most follow-ups in a session: 3 unless given.',
  ),
  ...NewFormRulesSchema.entries,
});
export type SaveFormRequest = v.InferOutput<typeof SaveFormRequestSchema>;

/** All that may change after respondents have answered. What is not given stays. */
export const ConfigureFormRequestSchema = v.object({
  ...v.omit(SaveFormRequestSchema, ['questions', 'draft_id', 'language']).entries,
  slug: FormName,
});
export type ConfigureFormRequest = v.InferOutput<typeof ConfigureFormRequestSchema>;

export const CopyFormRequestSchema = v.object({
  slug: FormName,
  title: SaveFormRequestSchema.entries.title,
});
export type CopyFormRequest = v.InferOutput<typeof CopyFormRequestSchema>;

export const KeyProofRequestSchema = v.pick(SaveFormRequestSchema, [
  'slug',
  'questions',
  'language',
]);
export type KeyProofRequest = v.InferOutput<typeof KeyProofRequestSchema>;

export const KeyProofSchema = v.object({
  question_id: v.number(),
  /** `missing`: there is no key, and a proof gives one. `unproved`: no proof bears on it. */
  status: v.picklist(['proved', 'contradicted', 'missing', 'unproved']),
  /** The proved answer, ready to be the question's `expected_answer`. */
  proved_key: v.nullable(v.string()),
  steps: Lines,
});
export type KeyProof = v.InferOutput<typeof KeyProofSchema>;

export const FormHeadingSchema = v.object({
  slug: v.string(),
  title: v.string(),
  question_count: Count,
  is_quiz: v.boolean(),
  respondents: Count,
  max_respondents: v.nullable(Count),
  editable: v.boolean(),
  created_at: v.string(),
  state: v.picklist(['scheduled', 'open', 'closed']),
  published: v.boolean(),
  /** People with no account answer it at /f/ and this. Null while it is private. */
  public_slug: v.nullable(v.string()),
});
export type FormHeading = v.InferOutput<typeof FormHeadingSchema>;

export const SavedFormSchema = v.object({ ...FormHeadingSchema.entries, warnings: Lines });
export type SavedForm = v.InferOutput<typeof SavedFormSchema>;

export const FormListSchema = v.object({ forms: v.array(FormHeadingSchema), count: Count });
export type FormList = v.InferOutput<typeof FormListSchema>;

export const ViewFormRequestSchema = v.object({
  slug: FormName,
  include_keys: described(v.nullish(v.boolean()), "Show a quiz's keys. Never for a respondent."),
});
export type ViewFormRequest = v.InferOutput<typeof ViewFormRequestSchema>;

export const FormSchema = v.object({
  ...FormHeadingSchema.entries,
  description: v.nullable(v.string()),
  language: v.nullable(LanguageSchema),
  max_follow_ups: Count,
  ...FormRulesSchema.entries,
  questions: v.array(FormQuestionSchema),
});
export type Form = v.InferOutput<typeof FormSchema>;
