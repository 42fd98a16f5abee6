import type { Attachment, ChatModel, VisionExam } from '@quaestio/contracts';
import { EXPECTED, expectedFile } from '../attachments/attachment-document.js';
import type { FileLoader } from '../attachments/attachment-file.js';
import type { Document, DocumentOptions } from '../documents/document.js';
import { readDocument } from '../documents/read-document.js';
import type { Exam } from '../exam/parse-exam.js';
import { examIn } from '../exam/read-exam.js';
import type { OpenFile } from '../files/source-file.js';
import { Unreadable } from '../files/unreadable.js';
import { checkImage } from '../ocr/read-image.js';
import { askVision } from './ask-vision.js';

export interface VisionOptions extends DocumentOptions {
  model?: ChatModel;
  instruction?: string;
  load?: FileLoader;
}

/** The questions in pictures of pages: by the model if there is one and it succeeds, or else by OCR. */
export async function readImages(
  attachments: readonly Attachment[],
  options: VisionOptions,
): Promise<VisionExam> {
  const deadline = Date.now() + (options.ocrBudgetMs ?? Infinity);
  const { model, instruction, signal } = options;
  const warnings: string[] = [];
  const images = await imagesOf(attachments, options.load, warnings);
  const result = (method: string, exam: Exam = { questions: [], warnings: [] }) => ({
    questions: exam.questions,
    count: exam.questions.length,
    method,
    warnings: [...warnings, ...exam.warnings],
  });
  if (images.length === 0)
    return result('no_image', { questions: [], warnings: ['No image was given.'] });

  const seen = model
    ? await askVision(model, images, instruction, { signal, deadline: options.deadline })
    : { failure: 'No vision model is configured (QUAESTIO_LLM_MODEL).' };
  if (!('failure' in seen)) return result('vision_llm', seen);
  warnings.push(
    `${seen.failure} OCR was used instead${instruction ? ', which follows no instruction' : ''}.`,
  );
  const document = await ocrAll(images, deadline, options);
  const hasText = document.pages.some(({ lines }) => lines.length > 0);
  return result(hasText ? 'tesseract' : 'ocr_empty', await examIn(document, signal));
}

async function imagesOf(
  attachments: readonly Attachment[],
  load: FileLoader | undefined,
  warnings: string[],
) {
  const images: OpenFile[] = [];
  for (const [index, attachment] of attachments.entries()) {
    const field = `attachments.${index}`;
    try {
      const file = await expectedFile({ attachment, field, expected: EXPECTED.image, load });
      checkImage(file.bytes);
      images.push(file);
    } catch (error) {
      warnings.push(leftOut(field, error));
    }
  }
  return images;
}

/** The images as the pages of one document, since a question may run from one to the next. */
async function ocrAll(
  images: readonly OpenFile[],
  deadline: number,
  options: DocumentOptions,
): Promise<Document> {
  const document: Document = { pages: [], pageCount: 0, method: 'tesseract', warnings: [] };
  for (const [index, image] of images.entries()) {
    if (index > 0 && Date.now() > deadline) {
      document.warnings.push(
        `OCR ran out of time: send ${image.name} and those after it in another call.`,
      );
      break;
    }
    try {
      const { pages, warnings } = await readDocument(image, options, 'questions');
      const lines = pages
        .flatMap((page) => page.lines)
        .map((line) => ({ ...line, page: index + 1 }));
      document.pages.push({ number: index + 1, lines });
      document.warnings.push(...warnings.map((warning) => `${image.name}: ${warning}`));
    } catch (error) {
      document.warnings.push(leftOut(image.name, error));
    }
    options.onProgress?.({ done: index + 1, total: images.length });
  }
  return document;
}

function leftOut(field: string, error: unknown): string {
  if (error instanceof Unreadable) return `${field} was left out: it ${error.message}.`;
  throw error;
}
