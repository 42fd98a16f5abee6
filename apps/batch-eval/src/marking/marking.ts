import { LANGUAGES, MarkingSchemeSchema, PupilIdentitySchema } from '@quaestio/contracts';
import { Index } from '@quaestio/contracts/internal';
import * as v from 'valibot';

const Given = v.optional(v.string());

const QuestionSchema = v.object({
  position: Index,
  id: v.string(),
  number: Given,
  version: Given,
  /** Null where the dataset gives none. */
  points: v.nullable(v.number()),
  annulled: v.optional(v.boolean()),
  is_bare: v.optional(v.boolean()),
});
export type MarkingQuestion = v.InferOutput<typeof QuestionSchema>;

/** What, with a report's records, gives each respondent's marks. */
export const MarkingSchema = v.object({
  /** The respondents are pupils, and not models. */
  is_class: v.boolean(),
  scheme: MarkingSchemeSchema,
  /** Of the gradebook, the list for review and the feedback sheets. */
  language: v.picklist(LANGUAGES),
  /** Of the item analysis's words. */
  analysis_language: v.picklist(LANGUAGES),
  questions: v.array(QuestionSchema),
  /** In the order of their file. */
  respondents: v.array(
    v.object({
      respondent: v.string(),
      name: Given,
      identity: v.optional(PupilIdentitySchema),
      version: Given,
    }),
  ),
});
export type Marking = v.InferOutput<typeof MarkingSchema>;
