import {
  type CallOptions,
  type ChatModel,
  LIMITS,
  type Question,
  type UntrustedPart,
} from '@quaestio/contracts';
import { optionFaults } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { optionMarks } from '../exam/option-marks.js';
import { plainLine } from '../layer/line.js';
import type { Exam } from '../exam/parse-exam.js';
import type { OpenFile } from '../files/source-file.js';
import { Unreadable } from '../files/unreadable.js';
import { checkImage, toPng } from '../ocr/read-image.js';

const INSTRUCTIONS = [
  'Transcribe every exam question in the images, in order, word for word and in its own language.',
  'Do not answer, correct or complete any. Write formulas in LaTeX.',
  'If a selection is given, use it only to choose which questions to transcribe.',
].join(' ');

const KEYS = {
  questions: {
    description:
      'one object a question, with "id" (its printed number), "question" (its text), ' +
      '"options" (their texts without labels, or an empty list) and "context" (a passage that it depends on, or null).',
    type: 'array',
    items: {
      type: 'object',
      properties: {
        id: { type: ['string', 'null'] },
        question: { type: 'string' },
        options: { type: 'array', items: { type: 'string' } },
        context: { type: ['string', 'null'] },
      },
      required: ['id', 'question', 'options', 'context'],
      additionalProperties: false,
    },
  },
};

const words = (maxChars: number) =>
  v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim(), v.maxLength(maxChars));

const ItemSchema = v.object({
  id: v.nullish(words(100)),
  question: v.pipe(words(LIMITS.questionChars), v.nonEmpty()),
  options: v.nullish(v.pipe(v.array(words(LIMITS.optionChars)), v.maxLength(LIMITS.options))),
  context: v.nullish(words(LIMITS.contextChars)),
});

/** The questions that a model reads in images, or why it gave none. */
export async function askVision(
  model: ChatModel,
  images: readonly OpenFile[],
  instruction: string | undefined,
  call: CallOptions,
): Promise<Exam | { failure: string }> {
  const parts: UntrustedPart[] = [];
  for (const { name, bytes } of images) {
    try {
      parts.push(await imagePart(bytes, call.signal));
    } catch (error) {
      if (error instanceof Unreadable) return { failure: `${name} ${error.message}.` };
      throw error;
    }
  }
  if (instruction) parts.unshift({ type: 'text', label: 'selection', text: instruction });
  const reply = v.object({ questions: v.array(v.unknown()) });
  const result = await model.ask({ instructions: INSTRUCTIONS, parts, keys: KEYS, reply }, call);
  if (!result.ok) return { failure: result.warning };

  const exam: Exam = { questions: [], warnings: [] };
  for (const [index, item] of result.reply.questions.entries()) {
    const parsed = v.safeParse(ItemSchema, item);
    if (!parsed.success) {
      exam.warnings.push(
        `Item ${index + 1} of the model's reply is not a question, and was left out.`,
      );
      continue;
    }
    const question = toQuestion(parsed.output);
    exam.questions.push(question);
    for (const fault of question.extraction_warnings ?? [])
      exam.warnings.push(`Question ${question.id ?? index + 1}: ${fault}`);
  }
  return exam.questions.length > 0 ? exam : { failure: 'The model gave no valid question.' };
}

/** Providers take no BMP. */
async function imagePart(bytes: Uint8Array, signal?: AbortSignal): Promise<UntrustedPart> {
  const format = checkImage(bytes);
  if (format === 'bmp') return imagePart(await toPng(bytes, signal));
  const data_base64 = Buffer.from(bytes).toString('base64');
  return { type: 'image', mime_type: `image/${format}`, data_base64 };
}

/** Only the wording is taken: a key or an origin that the model adds is not. */
function toQuestion({
  id,
  question,
  options,
  context,
}: v.InferOutput<typeof ItemSchema>): Question {
  const texts = options?.length ? withoutLabels(options) : undefined;
  const faults = optionFaults(texts);
  return {
    ...(id && { id }),
    question,
    ...(texts && { options: texts }),
    ...(context && { context }),
    origin: { kind: 'model' },
    ...(faults.length > 0 && { extraction_warnings: faults }),
  };
}

function withoutLabels(options: readonly string[]): string[] {
  const labels = options.map((text, index) =>
    optionMarks(plainLine(text), 0).find(
      ({ place, value, style }) => place === 'start' && value === index && /[Aa]./.test(style),
    ),
  );
  const isLabelled = !labels.includes(undefined);
  return options.map((text, index) => (isLabelled ? text.slice(labels[index]?.end).trim() : text));
}
