import { fieldNamed } from '../lexicon/words.js';
import type { FieldPaths } from '../records/field-paths.js';
import { findTable, type Table } from './find-table.js';
import { filledCells, type Sheet } from './sheet.js';

const MMLU_HEADER = ['question', 'A', 'B', 'C', 'D', 'answer'];
const KEY_COLUMN = MMLU_HEADER.length - 1;

/** A table whose header has the columns that the paths name. Where they are all numbers, it may have none. */
export function mappedTable(sheets: Sheet[], fields: FieldPaths = {}): Table | undefined {
  const names = Object.values(fields).flatMap((joined) => [
    joined,
    ...joined.split(/[+,]/).map((path) => path.trim()),
  ]);
  if (names.length === 0) return undefined;
  const rows = sheets[0]?.rows ?? [];
  const isNumbered = names.every((name) => /^[\d+, ]+$/.test(name));
  const isHeaded = rows[0]?.cells.some((cell) => fieldNamed(cell)) ?? false;
  if (!isNumbered || isHeaded)
    return findTable(sheets, (cells) => cells.filter((cell) => names.includes(cell)).length);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const cells = Array.from({ length: width }, (_cell, column) => String(column + 1));
  return { header: { number: 0, cells }, rows, warnings: [] };
}

/** MMLU's files have no header: each row is a question, four options and a letter. */
export function headerlessTable([sheet, other]: Sheet[]): Table | undefined {
  const all = other ? [] : (sheet?.rows ?? []);
  // A title above the first question is passed over, as it is above a header.
  const rows = all.slice(
    Math.max(
      0,
      all.findIndex((row) => filledCells(row).length > 2),
    ),
  );
  const fitting = rows.filter(
    ({ cells }) =>
      cells.findLastIndex((cell) => cell.trim() !== '') === KEY_COLUMN &&
      /^[A-D]$/i.test(cells[KEY_COLUMN]?.trim() ?? ''),
  );
  const worded = fitting.filter(({ cells }) => /\S\s+\S|\?/.test(cells[0] ?? ''));
  const isHeaderless =
    rows[0] !== undefined && rows[0] === fitting[0] && worded.length * 2 > rows.length;
  if (!isHeaderless || fieldNamed(rows[0]?.cells[0] ?? '')) return undefined;
  return { header: { number: 0, cells: MMLU_HEADER }, rows, warnings: [] };
}
