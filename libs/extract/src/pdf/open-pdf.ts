// PDF.js needs these three on Node 20.
import 'core-js/es/array-buffer/transfer-to-fixed-length.js';
import 'core-js/es/iterator/index.js';
import 'core-js/es/promise/with-resolvers.js';
import { LIMITS } from '@quaestio/contracts';
import { errorMessage } from '@quaestio/contracts/internal';
import { getDocumentProxy, registerImageDecoders } from 'unpdf';
import { Unreadable } from '../files/unreadable.js';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type PdfPage = Awaited<ReturnType<Pdf['getPage']>>;

/** Opens a PDF for as long as `read` takes. Images with more pixels than `maxImageSize` are left out. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  read: (pdf: Pdf) => Promise<Result>,
  maxImageSize: number = LIMITS.imagePixels,
) {
  registerImageDecoders();
  const options = { verbosity: 0, maxImageSize, fontExtraProperties: true };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error: unknown) => {
    throw new Unreadable('invalid_pdf', causeOf(error, bytes));
  });
  try {
    return await read(pdf);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

export function isCutShort(bytes: Uint8Array): boolean {
  return !Buffer.from(bytes.subarray(-4096)).includes('%%EOF');
}

function causeOf(error: unknown, bytes: Uint8Array): string {
  if ((error as Error).name === 'PasswordException') {
    return 'is encrypted with a password; save a copy without one';
  }
  if (isCutShort(bytes)) return 'is a truncated PDF: its end is missing; download or save it again';
  return `is a damaged PDF (${errorMessage(error)}); download or save it again`;
}
