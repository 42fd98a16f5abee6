import { withoutTerminalCodes } from '@quaestio/contracts/internal';

/** One line of a document, in reading order. A tab stands for a wide gap. */
export interface Line {
  text: string;
  /** From 1, in a document that has pages. */
  page?: number;
  /** From 1, in a text. */
  number?: number;
  /** From its column's left edge, in ems. Only lines laid out on a page have it. */
  indent?: number;
  /** What parts it from the line before: blank space, or the start of a column or page. */
  after?: 'gap' | 'column';
  /** It ends only because its column does. */
  wraps?: boolean;
  isOcr?: boolean;
  /** It is code, so nothing in it is a marker. */
  isCode?: boolean;
  /** What may have been lost or misread here. */
  doubts?: string[];
}

export const DOUBTS = {
  figure: 'It has a figure, table or drawn symbol that its text may lack.',
  stacked: 'It has a stacked formula, such as a fraction, that may be misread.',
  glyphs: 'It has symbols that the file does not map to text.',
  hiddenText: 'Its text lies over a picture of the page, and may come from OCR.',
  lowConfidence: 'OCR read it with low confidence.',
  struck: 'It has struck-out text.',
} as const;

export function addDoubt(line: Line, doubt: string): void {
  if (!line.doubts?.includes(doubt)) (line.doubts ??= []).push(doubt);
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** A text's lines. A blank one becomes the `after` of the next. */
export function linesOfText(text: string): Line[] {
  const clean = withoutTerminalCodes(text)
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .normalize('NFC');
  const lines: Line[] = [];
  let isAfterBlank = false;
  let isCode = false;
  for (const [index, written] of clean.split(/\r\n|[\n\r\f\u2028\u2029]/).entries()) {
    const line: Line = { text: written.trimEnd(), number: index + 1 };
    const isFence = /^\s*```[^`]*$/.test(written);
    if (isCode || isFence) line.isCode = true;
    if (isFence) isCode = !isCode;
    if (isAfterBlank) line.after = 'gap';
    isAfterBlank = line.text === '';
    if (!isAfterBlank) lines.push(line);
  }
  return lines;
}
