import type { DocumentOptions } from '../documents/document.js';
import { headingMark } from '../exam/heading-marks.js';
import { openingMark } from '../exam/option-marks.js';
import { readExam } from '../exam/read-exam.js';
import type { OpenFile } from '../files/source-file.js';
import { isLatex } from '../latex/latex-lines.js';
import type { Drafts } from './item.js';

const SAMPLE_CHARS = 20_000;

/** A PDF, a picture or a Word document. A ZIP's list of names is not compressed. */
export function isPrinted({ kind, bytes }: OpenFile): boolean {
  if (kind !== 'zip') return kind === 'pdf' || kind === 'image';
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('word/document');
}

/** A table's quoted cell may hold LaTeX too, so the file must open as a source does. */
export function isLatexFile(file: OpenFile): boolean {
  return file.isText && /^\s*[%\\]/.test(file.text) && isLatex(file.text);
}

/** Text with numbered questions or lettered options, each at the start of a line. */
export function looksLikeExam({ kind, text }: OpenFile): boolean {
  if (kind !== 'text') return false;
  if (isLatex(text)) return true;
  const lines = text
    .slice(0, SAMPLE_CHARS)
    .split('\n')
    .map((line) => line.replace(/^[#*\s-]+/, ''));
  return lines.some(
    (line) =>
      openingMark(line)?.value === 1 ||
      ['word', '1.', '1)'].includes(headingMark(line)?.style ?? ''),
  );
}

export async function readExamQuestions(file: OpenFile, options: DocumentOptions): Promise<Drafts> {
  const { questions, warnings } = await readExam(file, options);
  const drafts = questions.map((question) => {
    const { page, line } = question.origin ?? {};
    return {
      question,
      place: line == null ? `page ${page}` : `line ${line}`,
      category: question.topic ?? undefined,
    };
  });
  return { drafts, warnings };
}
