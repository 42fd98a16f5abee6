import { type Attachment, type CallOptions, isInputError } from '@quaestio/contracts';
import type { Exam } from '../exam/parse-exam.js';
import { readExam } from '../exam/read-exam.js';
import { isQtiPackage } from '../qti/is-package.js';
import { attachmentFile, type FileLoader } from './attachment-file.js';

/** The questions of an attachment that is a QTI package. A bad one gives a warning. */
export async function packagedQuestions(
  attachment: Attachment,
  load: FileLoader | undefined,
  { signal }: CallOptions = {},
): Promise<Exam | undefined> {
  const file = await attachmentFile(attachment, 'attachment', 'invalid_pdf', load);
  if (!isQtiPackage(file)) return undefined;
  try {
    return await readExam(file, { signal });
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { questions: [], warnings: [`The attachment ${error.remedy}.`] };
  }
}
