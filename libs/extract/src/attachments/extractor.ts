import {
  type AttachmentReader,
  type CallOptions,
  type ChatModel,
  type ImageExam,
  type ImageRequest,
  ImageRequestSchema,
  type ImageText,
  isInputError,
  type ParsedQuestions,
  parseInput,
  type PdfExam,
  type PdfExamRequest,
  PdfExamRequestSchema,
  type PdfRequest,
  PdfRequestSchema,
  type PdfText,
  type TextRequest,
  TextRequestSchema,
  type VisionExam,
  type VisionRequest,
  VisionRequestSchema,
} from '@quaestio/contracts';
import type { Document, DocumentOptions, Purpose } from '../documents/document.js';
import type { Exam } from '../exam/parse-exam.js';
import { examIn, examInText } from '../exam/read-exam.js';
import { Unreadable } from '../files/unreadable.js';
import { applyKey } from '../key/apply-key.js';
import { bookletsOf, readPrintedKey } from '../key/read-printed-key.js';
import { toPng } from '../ocr/read-image.js';
import { readImages } from '../vision/read-images.js';
import { attachmentDocument, EXPECTED, type Expected, textOf } from './attachment-document.js';
import { packagedQuestions } from './attached-package.js';
import { attachmentFile, type FileLoader } from './attachment-file.js';

export interface ExtractorParts {
  /** Without it, an attachment must hold its data. */
  load?: FileLoader;
  /** Gives the model that reads pictures, if there is one. */
  vision?: () => Promise<ChatModel | undefined>;
}

export type ExtractOptions = Pick<
  DocumentOptions,
  'deadline' | 'signal' | 'onProgress' | 'ocrBudgetMs'
>;

/** Reads attachments. A bad file is a result with a `method` and a warning; a bad request throws. */
export interface Extractor {
  parseQuestions(request: TextRequest, options?: CallOptions): Promise<ParsedQuestions>;
  pdfText(request: PdfRequest, options?: ExtractOptions): Promise<PdfText>;
  pdfQuestions(request: PdfExamRequest, options?: ExtractOptions): Promise<PdfExam>;
  imageText(request: ImageRequest, options?: CallOptions): Promise<ImageText>;
  imageQuestions(request: ImageRequest, options?: CallOptions): Promise<ImageExam>;
  visionQuestions(request: VisionRequest, options?: ExtractOptions): Promise<VisionExam>;
}

/** Fewer answers than this may be any table. */
const LEAST_KEY_ANSWERS = 5;

export function createExtractor({ load, vision }: ExtractorParts = {}): Extractor {
  const read = (
    request: PdfRequest,
    expected: Expected,
    purpose: Purpose,
    options?: ExtractOptions,
  ) =>
    attachmentDocument(
      { attachment: request.attachment, field: 'attachment', expected, load },
      { ...options, ...documentOptions(request) },
      purpose,
    );

  /** The separate key, or the file itself when that is a key. A key that fails costs no question. */
  async function keyOf(request: PdfExamRequest, isKeyItself: boolean, options?: ExtractOptions) {
    const [attachment, field] = request.key
      ? [request.key, 'key']
      : [request.attachment, 'attachment'];
    if (!request.key && !isKeyItself) return { warnings: [] };
    try {
      const file = await attachmentFile(attachment, field, 'invalid_pdf', load);
      const { language } = documentOptions(request);
      return await readPrintedKey(file, {
        signal: options?.signal,
        language,
        booklet: request.booklet ?? undefined,
      });
    } catch (error) {
      const cause =
        error instanceof Unreadable ? error.message : isInputError(error) && error.remedy;
      if (!cause) throw error;
      return { warnings: [`The ${field} ${cause}.`] };
    }
  }

  return {
    async parseQuestions(input, options) {
      return counted(await examInText(parseInput(TextRequestSchema, input).text, options?.signal));
    },

    async pdfText(input, options) {
      return pdfResult(
        await read(parseInput(PdfRequestSchema, input), EXPECTED.pdf, 'text', options),
      );
    },

    async pdfQuestions(input, options) {
      const request = parseInput(PdfExamRequestSchema, input);
      const document = await read(request, EXPECTED.pdf, 'questions', options);
      const isOther = document.method === EXPECTED.pdf.other;
      const packaged = isOther && (await packagedQuestions(request.attachment, load, options));
      if (packaged)
        return {
          ...pdfResult({ ...document, method: 'qti' }),
          ...counted(packaged),
          answer_key: null,
        };
      const found = await examIn(document, options?.signal);
      const isKeyItself = !request.key && isKey(document, found);
      const { questions, warnings } = isKeyItself ? { ...document, questions: [] } : found;
      const key = await keyOf(request, isKeyItself, options);
      const answers = 'answers' in key ? key.answers : undefined;
      const items = questions.map((question, index) => ({
        id: question.id ?? String(index + 1),
        question,
      }));
      const notes = [...warnings, ...key.warnings, ...(answers ? applyKey(items, answers) : [])];
      const { warnings: all, ...text } = pdfResult({
        ...document,
        nextPage: found.nextPage,
        warnings: notes,
      });
      const answer_key = answers ? Object.fromEntries(answers) : null;
      return { ...text, questions, count: questions.length, answer_key, warnings: all };
    },

    async imageText(input, options) {
      return imageResult(
        await read(parseInput(ImageRequestSchema, input), EXPECTED.image, 'text', options),
      );
    },

    async imageQuestions(input, options) {
      const document = await read(
        parseInput(ImageRequestSchema, input),
        EXPECTED.image,
        'questions',
        options,
      );
      return { ...imageResult(document), ...counted(await examIn(document, options?.signal)) };
    },

    async visionQuestions(input, options) {
      const { attachments, instruction, language } = parseInput(VisionRequestSchema, input);
      const model = await vision?.();
      return readImages(attachments, {
        ...options,
        load,
        model,
        instruction: instruction ?? undefined,
        language: language ?? undefined,
      });
    },
  };
}

/** The solver's reader of PDFs and images. */
export function createAttachmentReader(language: string, ocrBudgetMs?: number): AttachmentReader {
  return {
    async toPng(image, call) {
      try {
        return await toPng(image, call?.signal);
      } catch (error) {
        throw error instanceof Unreadable ? new Error(`it ${error.message}`) : error;
      }
    },
    async readText(attachment, call) {
      const expected = attachment.mime_type === 'application/pdf' ? EXPECTED.pdf : EXPECTED.image;
      const source = { attachment, field: 'file', expected };
      const document = await attachmentDocument(
        source,
        { signal: call?.signal, language, ocrBudgetMs },
        'text',
      );
      const rest = document.nextPage
        ? [`OCR ran out of time, so pages from ${document.nextPage} on were not read.`]
        : [];
      return { text: textOf(document), warnings: [...document.warnings, ...rest] };
    },
  };
}

function isKey(document: Document, { questions }: Exam): boolean {
  if (questions.some(({ options }) => options?.every(Boolean))) return false;
  const answers = bookletsOf(document)[0]?.answers.size ?? 0;
  return answers >= Math.max(LEAST_KEY_ANSWERS, questions.length * 0.8);
}

function documentOptions({ first_page, last_page, language }: PdfRequest): DocumentOptions {
  return {
    firstPage: first_page ?? undefined,
    lastPage: last_page ?? undefined,
    language: language ?? undefined,
  };
}

function counted({ questions, warnings }: Exam): ParsedQuestions {
  const none = questions.length + warnings.length === 0 ? ['No question was found.'] : [];
  return { questions, count: questions.length, warnings: [...warnings, ...none] };
}

function imageResult(document: Document): ImageText {
  const { method, confidence, warnings } = document;
  return { text: textOf(document), method, ocr_confidence: confidence ?? null, warnings };
}

function pdfResult(document: Document): PdfText {
  const { pageCount, nextPage, warnings } = document;
  const rest = nextPage
    ? [`OCR ran out of time. For the rest, call again with first_page ${nextPage}.`]
    : [];
  return {
    ...imageResult(document),
    pages: pageCount,
    next_page: nextPage ?? null,
    warnings: [...rest, ...warnings],
  };
}
