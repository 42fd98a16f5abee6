import { type Attachment, InputError } from '@quaestio/contracts';
import type { DocumentOptions } from '../documents/document.js';
import { type PagedText, readPages } from '../documents/read-document.js';
import { Unreadable } from '../files/unreadable.js';
import { attachmentFile, type FileLoader } from './attachment-file.js';

/** `readPages` for an attachment. A bad one throws an `InputError` that names `field`. */
export async function readAttachedPages(
  attachment: Attachment,
  field: string,
  load: FileLoader,
  options?: DocumentOptions,
): Promise<PagedText> {
  try {
    return await readPages(await attachmentFile(attachment, field, 'invalid_pdf', load), options);
  } catch (error) {
    throw error instanceof Unreadable ? new InputError(field, error.message) : error;
  }
}
