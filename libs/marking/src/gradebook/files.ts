import { inertCell, SPREADSHEET_CSV } from '@quaestio/contracts/internal';
import { stringify } from 'csv-stringify/sync';
import type { Cell } from './rows.js';

type Rows = readonly (readonly Cell[])[];

/** The most that a spreadsheet's cell holds. */
const CELL_CHARS = 32_767;
const WIDTH = { least: 6, most: 50 };

/** UTF-8 with commas. An apostrophe goes before any text that could start a formula. */
export function gradebookCsv(rows: Rows): string {
  return stringify(
    rows.map((row) => row.map(inertCell)),
    SPREADSHEET_CSV,
  );
}

/** A workbook of one sheet, in which text is stored as text and points as numbers. */
export async function gradebookXlsx(rows: Rows): Promise<Uint8Array> {
  const { default: writeXlsx } = await import('write-excel-file/node');
  const cells = rows.map((row, index) =>
    row.map((cell) => {
      if (typeof cell !== 'string') return cell;
      // The writer takes an empty text for no value, and refuses a format on that.
      if (cell === '') return null;
      const value = cell.slice(0, CELL_CHARS);
      return index === 0 ? { value, fontWeight: 'bold' as const } : { value, format: '@' };
    }),
  );
  const columns = (rows[0] ?? []).map((_heading, column) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 0);
    return { width: Math.min(Math.max(longest + 2, WIDTH.least), WIDTH.most) };
  });
  return writeXlsx(cells, { columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBuffer();
}
