import * as v from 'valibot';
import { BatchSchema } from './answer.js';
import { Count, described, filledText, integerBetween, Lines, text } from './fields.js';
import { LIMITS } from './limits.js';
import { AttachmentSchema, QuestionSchema } from './question.js';

const PageNumber = v.nullish(integerBetween(1, 1_000_000));
const OcrLanguage = described(
  v.nullish(text(100)),
  'For OCR: por, spa or eng, joined by "+". The default is por+eng.',
);

export const TextRequestSchema = v.object({
  text: described(filledText(LIMITS.examTextChars), 'The whole text, as it is.'),
});
export type TextRequest = v.InferOutput<typeof TextRequestSchema>;

export const ImageRequestSchema = v.object({ attachment: AttachmentSchema, language: OcrLanguage });
export type ImageRequest = v.InferOutput<typeof ImageRequestSchema>;

export const PdfRequestSchema = v.object({
  ...ImageRequestSchema.entries,
  first_page: described(PageNumber, "From 1. To go on, give the last result's next_page."),
  last_page: PageNumber,
});
export type PdfRequest = v.InferOutput<typeof PdfRequestSchema>;

export const PdfExamRequestSchema = v.object({
  ...PdfRequestSchema.entries,
  key: described(v.nullish(AttachmentSchema), "The exam's answer key, if it is a separate file."),
  booklet: described(
    v.nullish(text(200)),
    'For a key with several booklets: the number of one, or a word of its name.',
  ),
});
export type PdfExamRequest = v.InferOutput<typeof PdfExamRequestSchema>;

export const VisionRequestSchema = v.object({
  attachments: v.pipe(
    v.array(AttachmentSchema),
    v.maxLength(LIMITS.attachments, `must have at most ${LIMITS.attachments} items`),
  ),
  instruction: described(v.nullish(text(2_000)), 'Such as "only question 3".'),
  language: OcrLanguage,
});
export type VisionRequest = v.InferOutput<typeof VisionRequestSchema>;

export const ParsedQuestionsSchema = v.object({
  questions: v.array(QuestionSchema),
  count: Count,
  warnings: Lines,
});
export type ParsedQuestions = v.InferOutput<typeof ParsedQuestionsSchema>;

export const SolvedTextSchema = v.object({ ...BatchSchema.entries, parse_warnings: Lines });
export type SolvedText = v.InferOutput<typeof SolvedTextSchema>;

export const ImageTextSchema = v.object({
  text: v.string(),
  method: v.string(),
  ocr_confidence: described(v.nullable(v.number()), "OCR's mean, from 0 to 100."),
  warnings: Lines,
});
export type ImageText = v.InferOutput<typeof ImageTextSchema>;

export const ImageExamSchema = v.object({
  ...ImageTextSchema.entries,
  ...ParsedQuestionsSchema.entries,
});
export type ImageExam = v.InferOutput<typeof ImageExamSchema>;

export const VisionExamSchema = v.object({ ...ParsedQuestionsSchema.entries, method: v.string() });
export type VisionExam = v.InferOutput<typeof VisionExamSchema>;

export const PdfTextSchema = v.object({
  ...ImageTextSchema.entries,
  pages: Count,
  next_page: described(v.nullable(Count), 'Where to go on, when OCR ran out of time.'),
});
export type PdfText = v.InferOutput<typeof PdfTextSchema>;

export const PdfExamSchema = v.object({
  ...PdfTextSchema.entries,
  ...ParsedQuestionsSchema.entries,
  answer_key: described(
    v.nullable(v.record(v.string(), v.string())),
    'Question number to answer, from the key or from a file that is one.',
  ),
});
export type PdfExam = v.InferOutput<typeof PdfExamSchema>;
