/**
 * Where a formula could begin: at a cell's start, or after a semicolon, tab or line break, which
 * start a cell for a spreadsheet that expects another separator.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])|^(?=[\t\r])/g;

/** Options for csv-stringify. Without the byte order mark, Excel reads UTF-8 as Windows-1252. */
export const SPREADSHEET_CSV = {
  bom: true,
  record_delimiter: 'windows',
  quoted_match: /[\r\n;\t]/,
} as const;

/** A CSV cell that a spreadsheet shows, and never runs. */
export function inertCell(cell: string | number | boolean | null | undefined): string {
  // A negative number is no formula, and a mark would keep it out of sums.
  if (typeof cell === 'number') return String(cell);
  return String(cell ?? '').replace(FORMULA_START, "'");
}
