import * as v from 'valibot';
import { ExtractionWarningsSchema } from './extraction-warnings.js';
import { described, filledText, Index, listOf, text } from './fields.js';
import { KeyLeewaySchema } from './key-leeway.js';
import { LIMITS } from './limits.js';

export const LANGUAGES = ['pt', 'es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const AttachmentSchema = v.object({
  mime_type: described(v.nullish(v.string()), 'Such as image/png or application/pdf.'),
  data_base64: described(v.nullish(v.string()), "The file's bytes in base64."),
  uri: described(v.nullish(v.string()), 'A remote address is never fetched.'),
  path: described(v.nullish(v.string()), 'A local file.'),
});
export type Attachment = v.InferOutput<typeof AttachmentSchema>;

/** Where an extracted question came from. What passed through `ocr` or a `model` is never verified. */
export const OriginSchema = v.object({
  kind: v.picklist(['text', 'table', 'bank', 'document', 'pdf', 'ocr', 'model']),
  file: v.nullish(v.string()),
  page: v.nullish(Index),
  line: v.nullish(Index),
});
export type Origin = v.InferOutput<typeof OriginSchema>;

/** An id, a subject or a topic. */
const Label = v.nullish(text(LIMITS.labelChars));

/** A question without its key: all that a solver may see. */
export const ProblemSchema = v.object({
  question: described(filledText(LIMITS.questionChars), 'The whole question, word for word.'),
  options: described(
    v.nullish(listOf(text(LIMITS.optionChars), LIMITS.options)),
    'For multiple choice: two or more distinct options, in order.',
  ),
  context: described(v.nullish(text(LIMITS.contextChars)), 'A passage the question depends on.'),
  attachments: v.nullish(listOf(AttachmentSchema, LIMITS.attachments)),
  subject: Label,
  topic: Label,
  origin: v.nullish(OriginSchema),
  extraction_warnings: v.nullish(ExtractionWarningsSchema),
});
export type Problem = v.InferOutput<typeof ProblemSchema>;

const KeySchema = v.object({
  expected_answer: described(
    v.nullish(text(LIMITS.responseChars)),
    'The key. It grades the answer and never steers it.',
  ),
  expected_option_index: described(
    v.nullish(Index),
    'The key as an option index, from 0. It outranks expected_answer.',
  ),
  ...KeyLeewaySchema.entries,
});
export type Key = v.InferOutput<typeof KeySchema>;

export const QuestionSchema = v.object({
  id: Label,
  question_id: described(Label, 'Another name for id.'),
  ...ProblemSchema.entries,
  setup: described(
    v.nullish(text(LIMITS.setupChars)),
    'Your translation of a word problem into mathematics, such as "a + b = 36; a = 2b; find b". ' +
      "Use the story's own numbers, a decimal point, and no units.",
  ),
  ...KeySchema.entries,
  points: described(
    v.nullish(
      v.pipe(
        v.number(),
        v.finite('must be a finite number'),
        v.minValue(0, 'must not be negative'),
      ),
    ),
    'What it is worth. It never steers the answer.',
  ),
});
export type Question = v.InferOutput<typeof QuestionSchema>;

/** Somebody's answer to a question, to be checked. */
export const ProposalSchema = v.object({
  proposed_answer: described(filledText(LIMITS.responseChars), 'The final answer to check.'),
  option_index: described(v.nullish(Index), 'The chosen option, from 0.'),
  explanation: v.nullish(text(LIMITS.responseChars)),
});
export type Proposal = v.InferOutput<typeof ProposalSchema>;

/** The path or `file:` URI to read, for an attachment that does not hold its data. */
export function localLocation({ path, uri, data_base64 }: Attachment): string | undefined {
  if (data_base64?.trim()) return undefined;
  return path || (uri && /^file:/i.test(uri) ? uri : undefined);
}

export function questionId(question: Question): string | null {
  return question.id ?? question.question_id ?? null;
}

export function hasKey({ expected_answer, expected_option_index }: Key): boolean {
  return expected_option_index != null || Boolean(expected_answer?.trim());
}

/** Takes the key and the id away, so that neither can steer an answer. A set-up and points go too. */
export function withoutKey(question: Question): Problem {
  const { id, question_id, setup, points, ...keyed } = question;
  const { expected_answer, expected_option_index, ...rest } = keyed;
  const { absolute_tolerance, accepted_answers, ...problem } = rest;
  return problem;
}

/**
 * What is wrong with a list of options. The schema lets such lists through, so that a reader can
 * report a faulty question; solving one gives `needs_review`.
 */
export function optionFaults(options: Problem['options']): string[] {
  if (!options?.length) return [];
  const faults =
    options.length < 2 ? ['A multiple-choice question needs two or more options.'] : [];
  const trimmed = options.map((option) => option.trim());
  trimmed.forEach((option, index) => {
    const first = trimmed.indexOf(option);
    if (option === '') faults.push(`Option ${optionLabel(index)} is empty.`);
    else if (first < index) {
      faults.push(`Option ${optionLabel(index)} repeats option ${optionLabel(first)}.`);
    }
  });
  return faults;
}

/** A for 0, B for 1; past Z, the position counted from 1. */
export function optionLabel(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}
