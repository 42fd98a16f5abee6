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

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
}

export function placeOf({ number }: Row): string {
  return `row ${number}`;
}
