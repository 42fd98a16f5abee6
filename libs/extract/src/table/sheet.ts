export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  cells: string[];
  /** What is doubtful about a cell, by column. */
  doubts?: Map<number, string>;
}

/** A table's rows, less the empty ones. */
export interface Sheet {
  /** A worksheet's name; a delimited file has none. */
  name?: string;
  rows: Row[];
}

/** How far down a table its header is looked for. */
export const HEADER_SEARCH_ROWS = 50;

/** Narrower rows are not worth packing. */
const PACKED_WIDTH = 50;

/** A wide row that holds its filled cells alone, so that a sparse table's memory follows them. */
class SparseRow implements Row {
  readonly number: number;
  doubts?: Map<number, string>;
  private readonly width: number;
  private readonly filled: [column: number, text: string][] = [];

  constructor({ number, cells, doubts }: Row) {
    this.number = number;
    this.width = cells.length;
    if (doubts) this.doubts = doubts;
    cells.forEach((text, column) => text !== '' && this.filled.push([column, text]));
  }

  get cells(): string[] {
    const cells = new Array<string>(this.width).fill('');
    for (const [column, text] of this.filled) cells[column] = text;
    return cells;
  }
}

/** The row as it is best kept. Its cells are not to be changed afterwards. */
export function packed(row: Row): Row {
  const { length } = row.cells;
  return length >= PACKED_WIDTH && filledCells(row).length * 10 < length ? new SparseRow(row) : row;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '' && cell.trim() !== '').map((cell) => cell.trim());
}

export function placeOf({ number }: Row): string {
  return `row ${number}`;
}
