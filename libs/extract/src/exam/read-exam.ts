import { LIMITS, type Origin, type Question } from '@quaestio/contracts';
import { DOUBTS, errorMessage } from '@quaestio/contracts/internal';
import type { Document, DocumentOptions } from '../documents/document.js';
import { readOrRefuse } from '../documents/read-document.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { Unreadable } from '../files/unreadable.js';
import { runJob } from '../jobs/run-job.js';
import { isQtiPackage } from '../qti/is-package.js';
import type { Exam } from './parse-exam.js';
import { parseText } from './parse-text.js';

/** Shorter text is parsed too quickly to hold up other calls. */
const QUICK_CHARS = 20_000;

export interface ReadExam extends Exam {
  nextPage?: number;
}

/** The questions in a PDF, an image, a Word document, a bank or a text. A bad file throws an `InputError`. */
export async function readExam(
  source: SourceFile,
  options: DocumentOptions = {},
): Promise<ReadExam> {
  const file = source instanceof OpenFile ? source : new OpenFile(source);
  if (file.isText) return examInText(file.text, options.signal);
  if (isQtiPackage(file)) return examInPackage(file, options.signal);
  return examIn(await readOrRefuse(file, options, 'questions'), options.signal);
}

async function examInPackage(file: OpenFile, signal?: AbortSignal): Promise<Exam> {
  try {
    return await runJob('readQti', [{ name: file.name, bytes: file.bytes }], signal);
  } catch (error) {
    signal?.throwIfAborted();
    const isKnown = error instanceof Unreadable;
    throw file.fault(isKnown ? error.message : `could not be read: ${errorMessage(error)}`);
  }
}

export async function examInText(text: string, signal?: AbortSignal): Promise<Exam> {
  const isQuick = text.length < QUICK_CHARS || text.length > LIMITS.examTextChars;
  return isQuick ? parseText(text) : runJob('parseText', [text], signal);
}

/** The questions of a document that has been read, whole or in part. */
export async function examIn(document: Document, signal?: AbortSignal): Promise<ReadExam> {
  const kinds: Record<string, Origin['kind']> = {
    docx: 'document',
    tesseract: 'ocr',
    text: 'text',
  };
  const lines = document.pages.flatMap((page) => page.lines);
  if (lines.length === 0)
    return { questions: [], warnings: document.warnings, nextPage: document.nextPage };
  const kind = kinds[document.method] ?? 'pdf';
  const { before = [], after = [] } = document.around ?? {};
  const [firstPage = 1, lastPage = 0] = [document.pages[0]?.number, document.pages.at(-1)?.number];
  // The pages around a range hold its passages, and the end of its last question.
  let exam = await runJob(
    'parseExam',
    [[...before, ...lines, ...after], kind, [firstPage, lastPage]],
    signal,
  );
  const isAlone = exam.questions.length === 0 && before.length + after.length > 0;
  if (isAlone) exam = await runJob('parseExam', [lines, kind], signal);
  const warnings = [...document.warnings, ...exam.warnings];
  const { questions } = exam;
  const last = questions.at(-1);
  const isReadPast = after.length > 0 && !isAlone;
  if (!last || isReadPast || lastPage >= document.pageCount || isWhole(last, questions)) {
    return { questions, warnings, nextPage: document.nextPage };
  }
  // The next call reads the cut question whole, if going back to its page still moves forward.
  const page = last.origin?.page ?? 0;
  if (document.nextPage !== undefined && page > firstPage) {
    const done = await runJob(
      'parseExam',
      [[...before, ...lines], kind, [firstPage, page - 1]],
      signal,
    );
    return { ...done, warnings: [...document.warnings, ...done.warnings], nextPage: page };
  }
  (last.extraction_warnings ??= []).push(DOUBTS.cutOff);
  warnings.push(`Question ${last.id ?? questions.length}: ${DOUBTS.cutOff}`);
  return { questions, warnings, nextPage: document.nextPage };
}

function isWhole({ options }: Question, questions: readonly Question[]): boolean {
  const before = questions.at(-2)?.options?.length ?? 5;
  return options != null && options.length >= before;
}
