import type { Document, DocumentOptions } from '../documents/document.js';
import { readOrRefuse } from '../documents/read-document.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { type Booklet, bookletsIn, chooseBooklet } from './printed-key.js';

export interface KeyOptions extends DocumentOptions {
  /** Which booklet of a key that holds several: its position from 1, or words of its title. */
  booklet?: string;
}

export interface PrintedKey extends Booklet {
  warnings: string[];
}

/** An answer key in a PDF, an image or a Word document, as question number to answer. */
export async function readPrintedKey(
  source: SourceFile,
  options: KeyOptions = {},
): Promise<PrintedKey> {
  const file = new OpenFile(source);
  const document = await readOrRefuse(file, options, 'key');
  const booklet = chooseBooklet(bookletsOf(document), options.booklet, file.name);
  if (!booklet)
    throw file.fault('holds no answer key: no table of numbers and their answers was found');
  const warnings = document.warnings.map((warning) => `${file.name}: ${warning}`);
  if (document.confidence !== undefined)
    warnings.push(`${file.name} was read by OCR: check the key.`);
  return { ...booklet, warnings };
}

export function bookletsOf({ pages }: Document): Booklet[] {
  return bookletsIn(pages.flatMap(({ lines }) => lines.map(({ text }) => text)));
}
