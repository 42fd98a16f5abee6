import type { ColumnLog } from '../dataset/columns.js';
import { tableEntries } from '../dataset/entry.js';
import { Layout } from '../dataset/layout.js';
import { labelledNumber } from '../dataset/question-finder.js';
import { isVersionLike, versionHeaded } from '../dataset/versions.js';
import type { OpenFile } from '../files/source-file.js';
import { fieldNamed } from '../lexicon/words.js';
import { findTable, type Table } from '../table/find-table.js';
import { filledCells, placeOf, type Row, type Sheet } from '../table/sheet.js';
import { type KeyLine, keyLine } from './key-line.js';
import { KEY_FIELDS, KeyRowReader } from './key-row.js';

/** A table whose header names a question column, and a key column or one for each version. */
export function readHeadedKey(
  file: OpenFile,
  sheets: Sheet[],
  log: ColumnLog,
): KeyLine[] | undefined {
  const table = findTable(sheets, (cells) => {
    const layout = new Layout(withVersionHeadings(cells));
    const hasKeys = layout.has(...KEY_FIELDS) || layout.names.some(versionHeaded);
    return hasKeys && layout.has('id', 'question') ? layout.known().length : 0;
  });
  if (!table) return undefined;
  const header = { ...table.header, cells: withVersionHeadings(table.header.cells) };
  const rows = new KeyRowReader(log);
  return sideBySide({ ...table, header }).flatMap((part) =>
    [...tableEntries(file, part)].flatMap((entry) => {
      const lines = rows.linesOf(entry);
      if (lines[0]?.name !== undefined) return lines;
      if (lines.some(({ key }) => key)) throw entry.fault('has a key but names no question');
      return [];
    }),
  );
}

/** With no key column, the letters of "Question;A;B" can only be versions. */
function withVersionHeadings(cells: string[]): string[] {
  const isLetter = (cell: string) =>
    isVersionLike(cell) && !fieldNamed(cell) && labelledNumber(cell) === undefined;
  if (new Layout(cells).has(...KEY_FIELDS) || cells.filter(isLetter).length < 2) return cells;
  return cells.map((cell) => (isLetter(cell) ? `Version ${cell.trim()}` : cell));
}

/** A long key is often set in several pairs of columns, each under the same header. */
function sideBySide(table: Table): Table[] {
  const names = table.header.cells.map((cell) => cell.trim());
  const first = names.find((name) => name !== '');
  const starts = names.flatMap((name, column) => (name === first ? column : []));
  return starts.map((start, index) => {
    const cut = (row: Row) => ({ ...row, cells: row.cells.slice(start, starts[index + 1]) });
    return { ...table, header: cut(table.header), rows: table.rows.map(cut) };
  });
}

/** No header: a question and its key a row, or keys alone in the questions' order, down or across. */
export function readHeadlessKey(rows: readonly Row[]): KeyLine[] | undefined {
  const width = rows.reduce((widest, row) => Math.max(widest, filledCells(row).length), 0);
  const [only, second] = rows;
  if (only && !second && width > 2) {
    const keys = filledCells(only).filter(
      (cell, at) => at > 0 || !new Layout([cell]).has(...KEY_FIELDS),
    );
    return keys.map((key) => keyLine(undefined, key, placeOf(only)));
  }
  if (width === 1) {
    const title = rows.findIndex((row) => new Layout(filledCells(row)).has(...KEY_FIELDS));
    return keysDown(rows.slice(title + 1));
  }
  if (width !== 2) return undefined;
  return rows.flatMap((row) => {
    const [name, key] = filledCells(row);
    return key === undefined ? [] : keyLine(name, key, placeOf(row));
  });
}

/** Cells that open with 1, 2, 3 and a space are numbered. */
function keysDown(rows: readonly Row[]): KeyLine[] {
  const cells = rows.map((row) => filledCells(row)[0]?.trim() ?? '');
  const areNumbered = cells.length > 2 && cells.every((cell, at) => cell.startsWith(`${at + 1} `));
  return rows.map((row, at) =>
    keyLine(undefined, areNumbered ? cells[at]?.replace(/^\d+ /, '') : cells[at], placeOf(row)),
  );
}
