import type { Origin } from '@quaestio/contracts';
import type { Purpose } from '../documents/document.js';
import type { Line } from '../layer/line.js';
import type { SourceFile } from '../files/source-file.js';
import type { PlacedPage } from '../page/span.js';
import type { ScanRequest } from '../pdf/scan-pdf.js';

/** The work that a reader process does. Each job loads its own engine. */
export const JOBS = {
  scanPdf: async (request: ScanRequest) => (await import('../pdf/scan-pdf.js')).scanPdf(request),
  ocrPdfPage: async (bytes: Uint8Array, page: number, languages: string[]) =>
    (await import('../pdf/ocr-page.js')).ocrPdfPage(bytes, page, languages),
  ocrImage: async (bytes: Uint8Array, languages: string[]) =>
    (await import('../ocr/read-picture.js')).readPicture(bytes, languages),
  toPng: async (bytes: Uint8Array) => (await import('../ocr/to-png.js')).pngOf(bytes),
  tryOcr: async (languages: string[]) =>
    (await import('../ocr/read-picture.js')).readBlankPage(languages),
  layOut: async (pages: PlacedPage[], purpose: Purpose) =>
    (await import('../page/lay-out.js')).layOut(pages, purpose),
  parseText: async (text: string) => (await import('../exam/parse-text.js')).parseText(text),
  parseExam: async (lines: Line[], kind: Origin['kind'], pages?: [number, number]) =>
    (await import('../exam/parse-exam.js')).parseExam(lines, kind, pages),
  readDocx: async (file: SourceFile) => (await import('../docx/read-docx.js')).docxLines(file),
  readQti: async (file: SourceFile) => (await import('../qti/qti-package.js')).readQtiPackage(file),
};

export type Jobs = typeof JOBS;
