import type { Attachment } from '@quaestio/contracts';
import { decodeText } from '@quaestio/contracts/internal';

export type InlineAttachment =
  | { kind: 'image' | 'pdf' | 'text'; mime_type: string; data_base64: string }
  | { kind: 'unusable'; reason: string };

/** Enough of a file's base64 to tell its kind. */
const SAMPLE_CHARS = 8192;

/** What an attachment holds, by its first bytes where they tell, else by its stated type. */
export async function inlineAttachment(attachment: Attachment): Promise<InlineAttachment> {
  const isDataUri = attachment.uri?.startsWith('data:');
  const written = attachment.data_base64?.trim() || (isDataUri ? attachment.uri : undefined);
  if (!written) return { kind: 'unusable', reason: whyNoData(attachment) };

  const header = /^data:([^;,]*)[^,]{0,200},/.exec(written);
  const data_base64 = written.slice(header?.[0].length).replace(/\s+/g, '');
  if (data_base64 === '' || /[^\w+/=-]/.test(data_base64)) {
    return { kind: 'unusable', reason: 'its data is not base64' };
  }
  const start = Buffer.from(data_base64.slice(0, SAMPLE_CHARS), 'base64');
  const stated = (attachment.mime_type ?? header?.[1])?.trim().toLowerCase();
  const mime_type = (await sniffed(start)) ?? stated ?? '';

  if (mime_type === 'application/pdf') return { kind: 'pdf', mime_type, data_base64 };
  if (mime_type.startsWith('image/')) return { kind: 'image', mime_type, data_base64 };
  if (mime_type.startsWith('text/')) return { kind: 'text', mime_type, data_base64 };
  return { kind: 'unusable', reason: 'it is not an image, a PDF or text' };
}

/** Text in any encoding holds no NUL. */
export function isText(bytes: Uint8Array): boolean {
  return !decodeText(bytes.subarray(0, SAMPLE_CHARS)).includes('\0');
}

async function sniffed(start: Buffer): Promise<string | undefined> {
  // The library would take a text that opens with "BMI" for a bitmap, and miss a PDF after a blank.
  if (/^\s*%PDF-/.test(start.toString('latin1'))) return 'application/pdf';
  if (isText(start)) return undefined;
  const { fileTypeFromBuffer } = await import('file-type');
  const mime = (await fileTypeFromBuffer(start).catch(() => undefined))?.mime.replace(
    '/apng',
    '/png',
  );
  return mime?.startsWith('image/') ? mime : undefined;
}

/** "Attachment 2 (figure.png)". A query may hold a token, so it is left out. */
export function attachmentName({ path, uri, mime_type }: Attachment, index: number): string {
  const address = uri?.startsWith('data:') ? undefined : uri?.split('?')[0];
  const name = (path ?? address ?? mime_type)?.slice(0, 200);
  return name ? `Attachment ${index + 1} (${name})` : `Attachment ${index + 1}`;
}

function whyNoData({ path, uri }: Attachment): string {
  if (path || uri?.startsWith('file:')) return 'its file was not loaded; send it as data_base64';
  return uri ? 'a remote address is never fetched; send it as data_base64' : 'it holds no data';
}
