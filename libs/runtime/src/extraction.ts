import {
  type AttachmentReader,
  type CallOptions,
  type ChatModel,
  InputError,
  LIMITS,
  type Settings,
  type SolvedText,
  type TextRequest,
} from '@quaestio/contracts';
import type { DocumentOptions, Exam, Extractor, SourceFile } from '@quaestio/extract';
import type { Solver } from '@quaestio/solver';
import type { AllowedFiles } from './files/allowed-files.js';
import { once } from './once.js';

export interface Extraction extends Extractor {
  /** The questions in a file that the caller has already opened. */
  readExam(file: SourceFile, options?: DocumentOptions): Promise<Exam>;
  /** Starts OCR and gives its languages, or rejects with what is missing. */
  checkOcr(language: string): Promise<string[]>;
}

/** A solver's attachment leaves the rest of a host's minute to the model. */
const ATTACHMENT_OCR_MS = 20_000;

const library = once(() => import('@quaestio/extract'));

/** The extraction library, with attachments that may be named by path. */
export function createExtraction(
  files: AllowedFiles,
  vision: () => Promise<ChatModel | undefined>,
): Extraction {
  const load = (location: string, field: string) =>
    files.read(location, { field, maxBytes: LIMITS.documentBytes });
  const extractor = once(async () => (await library()).createExtractor({ load, vision }));
  return {
    parseQuestions: async (request, call) => (await extractor()).parseQuestions(request, call),
    pdfText: async (request, call) => (await extractor()).pdfText(request, call),
    pdfQuestions: async (request, call) => (await extractor()).pdfQuestions(request, call),
    imageText: async (request, call) => (await extractor()).imageText(request, call),
    imageQuestions: async (request, call) => (await extractor()).imageQuestions(request, call),
    visionQuestions: async (request, call) => (await extractor()).visionQuestions(request, call),
    readExam: async (file, options) => (await library()).readExam(file, options),
    checkOcr: async (language) => (await library()).checkOcr(language),
  };
}

export function attachmentReader(files: AllowedFiles, { translation }: Settings): AttachmentReader {
  const reader = once(async () =>
    (await library()).createAttachmentReader(translation.ocrLanguage, ATTACHMENT_OCR_MS),
  );
  return {
    readFile: (location) => files.read(location, { maxBytes: LIMITS.messageBytes }),
    readText: async (attachment, call) => (await reader()).readText(attachment, call),
    toPng: async (image, call) => (await reader()).toPng?.(image, call) ?? image,
  };
}

export async function solveText(
  request: TextRequest,
  extraction: Extraction,
  solver: Solver,
  call?: CallOptions,
): Promise<SolvedText> {
  const { questions, warnings } = await extraction.parseQuestions(request, call);
  if (questions.length > LIMITS.batchQuestions) {
    const remedy = `holds ${questions.length} questions, over the limit of ${LIMITS.batchQuestions}; split it`;
    throw new InputError('text', remedy);
  }
  return { ...(await solver.solveBatch(questions, call)), parse_warnings: warnings };
}
