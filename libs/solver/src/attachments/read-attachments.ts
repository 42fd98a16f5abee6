import { isUtf8 } from 'node:buffer';
import {
  type Attachment,
  type AttachmentReader,
  isInputError,
  type Settings,
  type UntrustedPart,
} from '@quaestio/contracts';
import { errorMessage, localLocation } from '@quaestio/contracts/internal';
import type { Inquiry } from '../models/inquiry.js';
import { textPart } from '../models/question-parts.js';
import { attachmentName, type InlineAttachment, inlineAttachment } from './inline-attachment.js';

export interface Attached {
  /** Images as they came, and the text of documents and of images. */
  parts: UntrustedPart[];
  /** OCR is required, and some image gave no text. */
  lacksRequiredOcr: boolean;
}

export interface AttachmentSetup {
  reader: AttachmentReader | undefined;
  ocr: Settings['translation']['ocr'];
}

type Usable = Exclude<InlineAttachment, { kind: 'unusable' }>;

/** Turns attachments into what a model can be shown, naming each one that cannot be used. */
export async function readAttachments(
  attachments: readonly Attachment[],
  { reader, ocr }: AttachmentSetup,
  inquiry: Inquiry,
): Promise<Attached> {
  const attached: Attached = { parts: [], lacksRequiredOcr: false };
  for (const { name, number, ...file } of await usableAttachments(attachments, reader, inquiry)) {
    const isImage = file.kind === 'image';
    if (isImage) {
      attached.parts.push({
        type: 'image',
        mime_type: file.mime_type,
        data_base64: file.data_base64,
      });
      if (ocr === 'never' || (ocr === 'auto' && reader === undefined)) continue;
    }
    const { text, warnings } = await textOf(file, reader, inquiry);
    const why = warnings.join(' ') || 'It holds no text.';
    if (text.trim() !== '') {
      attached.parts.push(
        ...textPart(isImage ? `ocr_of_attachment_${number}` : `attachment_${number}`, text),
      );
      inquiry.warn(...warnings.map((warning) => `${name}: ${warning}`));
    } else if (!isImage) {
      inquiry.fail(`${name} was not used. ${why}`);
    } else {
      attached.lacksRequiredOcr ||= ocr === 'required';
      inquiry.warn(`${name} gave no OCR text. ${why}`);
    }
  }
  return attached;
}

/** The attachments that hold something a model can read. Each of the others gets a warning. */
export async function usableAttachments(
  attachments: readonly Attachment[],
  reader: AttachmentReader | undefined,
  inquiry: Inquiry,
) {
  const files = await Promise.all(attachments.map((attachment) => loaded(attachment, reader)));
  return files.flatMap((file, index) => {
    const name = attachmentName(attachments[index] ?? {}, index);
    if (file.kind !== 'unusable') return [{ name, number: index + 1, ...file }];
    inquiry.fail(`${name} was not used: ${file.reason}.`);
    return [];
  });
}

async function loaded(
  attachment: Attachment,
  reader: AttachmentReader | undefined,
): Promise<InlineAttachment> {
  const location = localLocation(attachment);
  if (!location || !reader?.readFile) return inlineAttachment(attachment);
  try {
    const bytes = Buffer.from(await reader.readFile(location));
    if (bytes.length === 0) return { kind: 'unusable', reason: 'its file is empty' };
    const mime_type = attachment.mime_type ?? (bytes.includes(0) ? undefined : 'text/plain');
    return inlineAttachment({ mime_type, data_base64: bytes.toString('base64') });
  } catch (error) {
    return { kind: 'unusable', reason: isInputError(error) ? error.remedy : errorMessage(error) };
  }
}

async function textOf(
  { kind, ...file }: Usable,
  reader: AttachmentReader | undefined,
  inquiry: Inquiry,
): Promise<{ text: string; warnings: string[] }> {
  if (kind === 'text') {
    const bytes = Buffer.from(file.data_base64, 'base64');
    return {
      text: new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1252').decode(bytes),
      warnings: [],
    };
  }
  if (reader === undefined)
    return { text: '', warnings: ['No reader of PDFs and images is set up.'] };
  try {
    return await reader.readText(file, inquiry.callOptions);
  } catch (error) {
    inquiry.callOptions.signal?.throwIfAborted();
    return { text: '', warnings: [errorMessage(error)] };
  }
}
