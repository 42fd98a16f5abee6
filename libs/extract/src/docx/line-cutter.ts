import { type Line, lineOf, sliceLine } from '../layer/line.js';
import { textRun } from '../layer/run.js';
import { LINE_BREAK, type Piece, runsOf } from '../markup/pieces.js';

export const PAGE_BREAK: Piece = { text: '' };
/** Stands around a displayed equation, which has its lines to itself. */
export const DISPLAY_BREAK: Piece = { text: '' };

/** Cuts paragraphs into lines, and keeps count of pages and blank lines. */
export class LineCutter {
  isAfterBlank = false;
  private page = 1;

  /** A paragraph's label stays beside its first text, even if that is a displayed equation. */
  cut(pieces: readonly Piece[], label?: Piece): Line[] {
    const lines: Line[] = [];
    let open: Piece[] = label ? [label, { text: ' ' }] : [];
    let [hasText, isAfterDisplay] = [false, false];
    const endLine = () => {
      lines.push(...this.lineOf(open));
      [open, hasText] = [[], false];
    };
    for (const piece of pieces) {
      if (piece === DISPLAY_BREAK || piece === LINE_BREAK || piece === PAGE_BREAK) {
        isAfterDisplay ||= piece === DISPLAY_BREAK;
        if (hasText || (piece === LINE_BREAK && !isAfterDisplay)) endLine();
        if (piece === PAGE_BREAK) this.page++;
        continue;
      }
      open.push(piece);
      if (isShown(piece)) [hasText, isAfterDisplay] = [true, false];
    }
    if (!isAfterDisplay || lines.length === 0 || open.some(({ doubt }) => doubt)) endLine();
    return lines;
  }

  /** A blank line becomes the `after` of the next. */
  private lineOf(pieces: readonly Piece[]): Line[] {
    const place = { page: this.page, ...(this.isAfterBlank && { after: 'gap' as const }) };
    const whole = lineOf(runsOf(pieces), place);
    const end = whole.text.trimEnd().length;
    const trailing = sliceLine(whole, end).runs.filter(({ doubt }) => doubt);
    const runs = [
      ...sliceLine(whole, 0, end).runs,
      ...trailing.map(({ doubt }) => textRun('', doubt)),
    ];
    this.isAfterBlank = runs.length === 0;
    return this.isAfterBlank ? [] : [lineOf(runs, place)];
  }
}

export function isShown({ text }: Piece): boolean {
  return text.trim() !== '';
}

/** The doubt goes to every run, so that it stays with any part of the line. */
export function withDoubt(line: Line, doubt: string | undefined): Line {
  return doubt
    ? lineOf(
        line.runs.map((run) => ({ doubt, ...run })),
        line,
      )
    : line;
}
