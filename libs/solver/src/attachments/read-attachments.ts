import {
  type Attachment,
  type AttachmentReader,
  isInputError,
  type Settings,
  type UntrustedPart,
} from '@quaestio/contracts';
import { decodeText, errorMessage, localLocation } from '@quaestio/contracts/internal';
import type { Inquiry } from '../models/inquiry.js';
import { textPart } from '../models/question-parts.js';
import {
  attachmentName,
  type InlineAttachment,
  inlineAttachment,
  isText,
} from './inline-attachment.js';
import { OCR_LABEL } from './ocr-fallback.js';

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
      try {
        attached.parts.push(await imagePart(file, reader, inquiry));
      } catch (error) {
        inquiry.throwIfCancelled();
        inquiry.fail(`${name} was not used: ${errorMessage(error)}.`);
        attached.lacksRequiredOcr ||= ocr === 'required';
        continue;
      }
      if (ocr === 'never' || (ocr === 'auto' && reader === undefined)) continue;
    }
    const { text, warnings } = await textOf(file, reader, inquiry);
    const why = warnings.join(' ') || 'It holds no text.';
    if (text.trim() !== '') {
      attached.parts.push(
        ...textPart(isImage ? `${OCR_LABEL}${number}` : `attachment_${number}`, text),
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
    const mime_type = attachment.mime_type ?? (isText(bytes) ? 'text/plain' : undefined);
    return await inlineAttachment({ mime_type, data_base64: bytes.toString('base64') });
  } catch (error) {
    return { kind: 'unusable', reason: isInputError(error) ? error.remedy : errorMessage(error) };
  }
}

/** Providers take no BMP. */
async function imagePart(
  { mime_type, data_base64 }: Usable,
  reader: AttachmentReader | undefined,
  inquiry: Inquiry,
): Promise<UntrustedPart> {
  if (!mime_type.endsWith('bmp') || !reader?.toPng)
    return { type: 'image', mime_type, data_base64 };
  const png = await reader.toPng(Buffer.from(data_base64, 'base64'), inquiry.callOptions);
  return {
    type: 'image',
    mime_type: 'image/png',
    data_base64: Buffer.from(png).toString('base64'),
  };
}

async function textOf(
  { kind, ...file }: Usable,
  reader: AttachmentReader | undefined,
  inquiry: Inquiry,
): Promise<{ text: string; warnings: string[] }> {
  if (kind === 'text') {
    return { text: decodeText(Buffer.from(file.data_base64, 'base64')), warnings: [] };
  }
  if (reader === undefined)
    return { text: '', warnings: ['No reader of PDFs and images is set up.'] };
  try {
    return await reader.readText(file, inquiry.callOptions);
  } catch (error) {
    inquiry.throwIfCancelled();
    return { text: '', warnings: [errorMessage(error)] };
  }
}
