import { tableEntries } from '../dataset/entry.js';
import { Layout } from '../dataset/layout.js';
import { questionNumber } from '../dataset/question-finder.js';
import type { OpenFile } from '../files/source-file.js';
import { findTable, type Table } from '../table/find-table.js';
import { filledCells, placeOf, type Row, type Sheet } from '../table/sheet.js';
import { type KeyLine, keyLine } from './key-line.js';
import { writtenKeyOf } from './written-key.js';

const KEY_FIELDS = ['key', 'keyText', 'keyIndex', 'answer'] as const;

/** A table whose header names both a question column and a key column. */
export function readHeadedKey(file: OpenFile, sheets: Sheet[]): KeyLine[] | undefined {
  const table = findTable(sheets, (cells) => {
    const layout = new Layout(cells);
    return layout.has(...KEY_FIELDS) && layout.has('id', 'question') ? layout.known().length : 0;
  });
  if (!table) return undefined;
  return sideBySide(table).flatMap((part) =>
    tableEntries(file, part).flatMap((entry) => {
      const name = entry.text('id', 'question');
      const key = writtenKeyOf(entry);
      if (name === undefined && key) throw entry.fault('has a key but names no question');
      return name === undefined ? [] : { name, key };
    }),
  );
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

/** Rows of question numbers, each above its row of keys. */
export function readAcrossKey(rows: readonly Row[]): KeyLine[] | undefined {
  const lines: KeyLine[] = [];
  for (let index = 0; index + 1 < rows.length; index += 1) {
    const [numbers, keys] = rows.slice(index, index + 2) as [Row, Row];
    if (!isRunOfNumbers(numbers, lines.length > 0 ? 1 : 3)) continue;
    numbers.cells.forEach((name, column) => {
      if (questionNumber(name) === undefined) return;
      lines.push(keyLine(name, keys.cells[column], `${placeOf(keys)}, question ${name.trim()}`));
    });
    index += 1;
  }
  return lines.length > 0 ? lines : undefined;
}

function isRunOfNumbers(row: Row, atLeast: number): boolean {
  const numbers = filledCells(row).flatMap((cell) => questionNumber(cell) ?? []);
  const [first = 0] = numbers;
  return numbers.length >= atLeast && numbers.every((number, index) => number === first + index);
}

/** No header: a question and its key a row, or keys alone in the questions' order. */
export function readBareKey(rows: readonly Row[]): KeyLine[] | undefined {
  const width = rows.reduce((widest, row) => Math.max(widest, filledCells(row).length), 0);
  if (width === 1) {
    const title = rows.findIndex((row) => new Layout(filledCells(row)).has(...KEY_FIELDS));
    return rows
      .slice(title + 1)
      .map((row) => keyLine(undefined, filledCells(row)[0], placeOf(row)));
  }
  if (width !== 2) return undefined;
  return rows.flatMap((row) => {
    const [name, key] = filledCells(row);
    return key === undefined ? [] : keyLine(name, key, placeOf(row));
  });
}
