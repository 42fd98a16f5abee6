import type { OpenFile } from '../files/source-file.js';
import { bareName } from '../lexicon/words.js';
import type { FieldPaths } from '../records/field-paths.js';
import { doubtsIn } from '../table/doubts.js';
import { findTable, type Table } from '../table/find-table.js';
import { headerlessTable, mappedTable } from '../table/mapped-table.js';
import { readSheets } from '../table/read-sheets.js';
import { filledCells, placeOf, type Row } from '../table/sheet.js';
import { ColumnLog } from './columns.js';
import { DraftReader } from './draft-reader.js';
import { type Entry, tableEntries } from './entry.js';
import type { Draft, Drafts } from './item.js';
import { Layout } from './layout.js';
import { someOf } from './some-of.js';

const NO_HEADER =
  'has no header row that names a question column, such as "Question,A,B,C,Answer", "Pergunta;A;B;C;Gabarito" or "Pregunta;A;B;C;Respuesta"; name another with --field question=COLUMN, which is a number where there is no header';

export async function hasQuestionTable(file: OpenFile): Promise<boolean> {
  const sheets = await readSheets(file).catch(() => []);
  return (findTable(sheets, headerScore)?.header.cells.length ?? 0) > 1;
}

export async function questionTable(
  file: OpenFile,
  fields: FieldPaths | undefined,
): Promise<Table> {
  const sheets = await readSheets(file);
  const table =
    mappedTable(sheets, fields) ?? headerlessTable(sheets) ?? findTable(sheets, headerScore);
  if (!table) throw file.fault(NO_HEADER);
  requireDistinctColumns(file, table.header);
  return table;
}

export async function readTableQuestions(file: OpenFile, fields?: FieldPaths): Promise<Drafts> {
  const table = await questionTable(file, fields);

  const { warnings } = table;
  const drafts: Draft[] = [];
  const notes: string[] = [];
  const log = new ColumnLog(file.name);
  const reader = new DraftReader(log, fields);
  [...tableEntries(file, table)].forEach((written, index) => {
    const entry = reader.mapper.mapped(written);
    const row = table.rows[index] as Row;
    if (isNote(entry, row)) {
      notes.push(entry.place);
      return;
    }
    const doubts = doubtsIn(
      row,
      (column) => entry !== written || entry.layout.known().includes(column),
    );
    warnings.push(...doubts);
    const origin = { kind: 'table', file: file.name, line: row.number };
    drafts.push(
      reader.fromRow(entry, { origin, extraction_warnings: doubts.length > 0 ? doubts : null }),
    );
  });
  if (notes.length > 0) warnings.push(`Left out, as they hold no question: ${someOf(notes)}.`);
  reader.mapper.requirePathsSeen();
  return { drafts, warnings, columns: log.list() };
}

function headerScore(cells: string[]): number {
  const layout = new Layout(cells);
  return layout.has('question', 'statement', 'text') ? layout.known().length : 0;
}

function requireDistinctColumns(file: OpenFile, header: Row): void {
  const { cells } = header;
  const names = cells.map(bareName);
  for (const column of new Layout(cells).known()) {
    const name = bareName(cells[column] ?? '');
    if (names.indexOf(name) === names.lastIndexOf(name)) continue;
    throw file.fault(
      `has two columns named "${cells[column]}"; remove or rename one`,
      placeOf(header),
    );
  }
}

/** A section's title, or a numbered row that was never filled in. */
function isNote(entry: Entry, row: Row): boolean {
  return entry.value('question', 'statement', 'text') === undefined && filledCells(row).length < 2;
}
