import type { UntrustedPart } from '@quaestio/contracts';

/** The label of an image's text, before the attachment's number. */
export const OCR_LABEL = 'ocr_of_attachment_';

/** The parts without their images. Undefined unless there are images, each with its OCR text. */
export function asOcrText(parts: readonly UntrustedPart[]): UntrustedPart[] | undefined {
  const texts = parts.filter((part) => part.type === 'text');
  const images = parts.length - texts.length;
  const readings = texts.filter(({ label }) => label.startsWith(OCR_LABEL)).length;
  return images > 0 && readings === images ? texts : undefined;
}
