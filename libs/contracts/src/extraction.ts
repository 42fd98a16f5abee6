import * as v from 'valibot';
import { Count, Lines } from './fields.js';
import { QuestionSchema } from './question.js';

export const ParsedQuestionsSchema = v.object({
  questions: v.array(QuestionSchema),
  count: Count,
  warnings: Lines,
});
export type ParsedQuestions = v.InferOutput<typeof ParsedQuestionsSchema>;

export const ImageTextSchema = v.object({ text: v.string(), method: v.string(), warnings: Lines });
export type ImageText = v.InferOutput<typeof ImageTextSchema>;

export const PdfTextSchema = v.object({ ...ImageTextSchema.entries, pages: Count });
export type PdfText = v.InferOutput<typeof PdfTextSchema>;
