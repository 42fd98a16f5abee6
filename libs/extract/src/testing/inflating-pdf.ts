import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFName } from 'pdf-lib';
import { file } from './files.js';

const MIB = 2 ** 20;

/** A PDF whose one page has several copies of a stream as its contents. */
export async function pdfWith(contents, Filter, copies) {
  const pdf = await PDFDocument.create();
  const streams = Array.from({ length: copies }, () =>
    pdf.context.register(pdf.context.stream(contents, { Filter })),
  );
  pdf.addPage().node.set(PDFName.of('Contents'), pdf.context.obj(streams));
  return file(Buffer.from(await pdf.save()));
}

export const blanks = deflateSync(Buffer.alloc(64 * MIB, ' '));
