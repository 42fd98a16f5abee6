import type { CallOptions } from '@quaestio/contracts';
import type { Line } from '../layer/line.js';

export interface DocumentOptions extends CallOptions {
  /** A PDF's first and last page to read, from 1. */
  firstPage?: number;
  lastPage?: number;
  /** OCR's languages, such as "por+eng". */
  language?: string;
  /** Set it to false to leave a PDF's scanned and garbled pages unread. */
  ocr?: boolean;
  /** OCR stops after about this long, and `nextPage` says where to go on. Unlimited by default. */
  ocrBudgetMs?: number;
}

/** Questions need the figures found too, and a key's rows are read across the whole page. */
export type Purpose = 'text' | 'questions' | 'key';

/** A document's lines, page by page. */
export interface Document {
  pages: { number: number; lines: Line[] }[];
  /** The lines of a few pages on each side of a range, where they need no OCR. */
  around?: { before: Line[]; after: Line[] };
  pageCount: number;
  /** What read it, or why nothing could. */
  method: string;
  warnings: string[];
  /** OCR's mean, from 0 to 100, over the pages that it read. */
  confidence?: number;
  nextPage?: number;
}

const LOW_CONFIDENCE = 75;

export function confidenceWarnings(confidence: number | undefined): string[] {
  if (confidence === undefined || confidence >= LOW_CONFIDENCE) return [];
  return [
    `OCR's mean confidence is low (${confidence} of 100): check the text, or give a sharper picture or its language.`,
  ];
}
