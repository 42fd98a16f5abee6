import { type Attachment, isInputError } from '@quaestio/contracts';
import { localLocation } from '@quaestio/contracts/internal';
import { OpenFile } from '../files/source-file.js';
import { Unreadable } from '../files/unreadable.js';

/** Reads a path or a `file:` URI. It decides which files may be read. */
export type FileLoader = (location: string, field: string) => Promise<Uint8Array>;

/** The `method` to report when an attachment's data is not a usable file. */
export type Invalid = 'invalid_pdf' | 'invalid_image';

/** An attachment's file, whose kind is judged by its bytes and never by `mime_type`. */
export async function attachmentFile(
  attachment: Attachment,
  field: string,
  invalid: Invalid,
  load?: FileLoader,
): Promise<OpenFile> {
  const location = localLocation(attachment);
  const bytes = location && load ? await load(location, field) : inlineBytes(attachment, invalid);
  try {
    return new OpenFile({ name: field, bytes });
  } catch (error) {
    throw isInputError(error) ? new Unreadable(invalid, error.remedy) : error;
  }
}

function inlineBytes({ data_base64, uri }: Attachment, invalid: Invalid): Uint8Array {
  const written = data_base64?.trim() || (uri?.startsWith('data:') ? uri : undefined);
  if (!written) {
    const cause = uri ? 'is a remote address, which is never fetched' : 'holds no data';
    throw new Unreadable('no_inline_data', `${cause}; give a local path or data_base64`);
  }
  const data = written.replace(/^data:[^,]{0,300},/, '');
  if (/[^\w\s+/=-]/.test(data)) throw new Unreadable(invalid, 'has data that is not base64');
  return Buffer.from(data, 'base64');
}
