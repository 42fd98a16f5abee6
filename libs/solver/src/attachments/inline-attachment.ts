import type { Attachment } from '@quaestio/contracts';

export type InlineAttachment =
  | { kind: 'image' | 'pdf' | 'text'; mime_type: string; data_base64: string }
  | { kind: 'unusable'; reason: string };

const SIGNATURES: [mimeType: string, start: RegExp][] = [
  ['image/png', /^\x89PNG/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['application/pdf', /^\s*%PDF-/],
];

/** What an attachment holds, by its first bytes where they tell, else by its stated type. */
export function inlineAttachment(attachment: Attachment): InlineAttachment {
  const isDataUri = attachment.uri?.startsWith('data:');
  const written = attachment.data_base64?.trim() || (isDataUri ? attachment.uri : undefined);
  if (!written) return { kind: 'unusable', reason: whyNoData(attachment) };

  const header = /^data:([^;,]*)[^,]{0,200},/.exec(written);
  const data_base64 = written.slice(header?.[0].length).replace(/\s+/g, '');
  if (data_base64 === '' || /[^\w+/=-]/.test(data_base64)) {
    return { kind: 'unusable', reason: 'its data is not base64' };
  }
  const start = Buffer.from(data_base64.slice(0, 32), 'base64').toString('latin1');
  const stated = (attachment.mime_type ?? header?.[1])?.trim().toLowerCase();
  const mime_type = SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? stated ?? '';

  if (mime_type === 'application/pdf') return { kind: 'pdf', mime_type, data_base64 };
  if (mime_type.startsWith('image/')) return { kind: 'image', mime_type, data_base64 };
  if (mime_type.startsWith('text/')) return { kind: 'text', mime_type, data_base64 };
  return { kind: 'unusable', reason: 'it is not an image, a PDF or text' };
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
