import type { OpenFile } from '../files/source-file.js';
import { bareName } from '../lexicon/words.js';
import { doubtsIn } from '../table/doubts.js';
import { findTable } from '../table/find-table.js';
import { readSheets } from '../table/read-sheets.js';
import { filledCells, placeOf, type Row } from '../table/sheet.js';
import { ColumnLog } from './columns.js';
import { draftOf } from './draft.js';
import { type Entry, tableEntries } from './entry.js';
import type { Draft, Drafts } from './item.js';
import { Layout } from './layout.js';
import { someOf } from './some-of.js';
import { TermsReader } from './terms.js';

const NO_HEADER =
  'has no header row that names a question column, such as "Question,A,B,C,Answer", "Pergunta;A;B;C;Gabarito" or "Pregunta;A;B;C;Respuesta"';

export async function hasQuestionTable(file: OpenFile): Promise<boolean> {
  const sheets = await readSheets(file).catch(() => []);
  return (findTable(sheets, headerScore)?.header.cells.length ?? 0) > 1;
}

export async function readTableQuestions(file: OpenFile): Promise<Drafts> {
  const table = findTable(await readSheets(file), headerScore);
  if (!table) throw file.fault(NO_HEADER);
  requireDistinctColumns(file, table.header);

  const { warnings } = table;
  const drafts: Draft[] = [];
  const notes: string[] = [];
  const terms = new TermsReader(new ColumnLog(file.name));
  [...tableEntries(file, table)].forEach((entry, index) => {
    const row = table.rows[index] as Row;
    if (isNote(entry, row)) {
      notes.push(entry.place);
      return;
    }
    const doubts = doubtsIn(row, (column) => entry.layout.known().includes(column));
    warnings.push(...doubts);
    const origin = { kind: 'table', file: file.name, line: row.number };
    drafts.push(
      draftOf(entry, terms, { origin, extraction_warnings: doubts.length > 0 ? doubts : null }),
    );
  });
  if (notes.length > 0) warnings.push(`Left out, as they hold no question: ${someOf(notes)}.`);
  return { drafts, warnings, columns: terms.log.list() };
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
