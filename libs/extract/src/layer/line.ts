import { type Run, textOfRuns, textRun } from './run.js';

/** What a reader knows a line to be, from its markup. An `item` opens an entry of a nested list. */
export type Role = 'title' | 'question' | 'item' | 'part' | 'option' | 'solution';

/** The block that every reader yields, in reading order. A tab stands for a wide gap. */
export interface Line {
  readonly runs: readonly Run[];
  /** Its runs, written out. */
  readonly text: string;
  role?: Role;
  /** What the entry that it opens is worth, where the markup says so. */
  points?: number;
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
  /** It belongs to a list's entry, where the markup tells. */
  isInList?: boolean;
  isOcr?: boolean;
  /** It is code, so nothing in it is a marker. */
  isCode?: boolean;
  /** What may have been lost or misread anywhere in it. Its runs hold the other doubts. */
  doubts?: string[];
}

/** Where a line stands, and what holds for all of it. */
export type Place = Omit<Line, 'text' | 'runs'>;

export function lineOf(runs: readonly Run[], place: Place = {}): Line {
  return { ...place, runs, text: textOfRuns(runs) };
}

export function plainLine(text: string, place?: Place): Line {
  return lineOf([textRun(text)], place);
}

/** A stretch of a line, with the doubts of its own runs only. */
export function sliceLine(line: Line, start: number, end = line.text.length): Line {
  const runs: Run[] = [];
  const isBlank = (from: number, to: number) =>
    from >= to || line.text.slice(from, to).trim() === '';
  let offset = 0;
  for (const run of line.runs) {
    const text = run.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    // A blank run with a doubt stands for something that was lost there, in the stretch or beside it.
    const isLoss =
      run.doubt && run.text.trim() === '' && isBlank(offset, start) && isBlank(end, offset);
    if (text !== '' || isLoss) runs.push({ ...run, text });
    offset += run.text.length;
  }
  return lineOf(runs, line);
}

/** A line without its label. A doubt about the label still holds, since it may be no label. */
export function withoutLabel(line: Line, length: number): Line {
  const doubts = doubtsIn(sliceLine(line, 0, length));
  return { ...sliceLine(line, length), ...(doubts.length > 0 && { doubts }) };
}

/** A line without the blank space at its ends. */
export function trimLine(line: Line): Line {
  const end = line.text.trimEnd().length;
  return sliceLine(line, Math.min(end, line.text.length - line.text.trimStart().length), end);
}

/** A line's text with each formula blotted out, so that nothing in one passes for a label or a word. */
export function proseOf({ runs, text }: Line): string {
  if (!runs.some(({ kind }) => kind === 'formula')) return text;
  return runs
    .map((run) => (run.kind === 'formula' ? '$'.repeat(run.text.length) : run.text))
    .join('');
}

export function doubtsIn({ doubts = [], runs }: Line): string[] {
  return [...doubts, ...runs.flatMap(({ doubt }) => doubt ?? [])];
}

export function addDoubt(line: Line, doubt: string): void {
  if (!line.doubts?.includes(doubt)) (line.doubts ??= []).push(doubt);
}
