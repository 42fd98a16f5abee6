import * as v from 'valibot';
import { Lines, Proportion } from './fields.js';

export const QuestionTypeSchema = v.picklist(['multiple_choice', 'open']);

export const ClassificationSchema = v.object({
  question_type: QuestionTypeSchema,
  subject: v.nullable(v.string()),
  topic: v.nullable(v.string()),
  confidence: Proportion,
  signals: Lines,
});
export type Classification = v.InferOutput<typeof ClassificationSchema>;
