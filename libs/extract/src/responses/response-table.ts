import { Layout } from '../dataset/layout.js';
import type { OpenFile } from '../files/source-file.js';
import { fieldNamed } from '../lexicon/words.js';
import type { FieldPaths } from '../records/field-paths.js';
import { namesModelOutput } from '../records/implied-paths.js';
import { doubtsIn } from '../table/doubts.js';
import { findTable, type Table } from '../table/find-table.js';
import { mappedTable } from '../table/mapped-table.js';
import { readSheets } from '../table/read-sheets.js';
import type { Row } from '../table/sheet.js';
import { isUnknown } from './answer-columns.js';
import { holdsOneAnswer } from './answer-rows.js';
import type { Reading } from './reading.js';
import { headingsOf } from './sheet-rows.js';

const NO_HEADER =
  'has no header row such as "id,response", or "Aluno;1;2;3" with the ids of the questions';

const TURNED =
  'has a row for each question, and no column of responses that is known; name it with --field response=COLUMN, or give each pupil a row';

export async function responseTable(
  file: OpenFile,
  reading: Reading,
  fields: FieldPaths = {},
): Promise<Table> {
  const sheets = await readSheets(file);
  const table =
    mappedTable(sheets, fields.response ? { response: fields.response } : {}) ??
    findTable(sheets, (cells) => headerScore(cells, reading));
  const rows = sheets[0]?.rows ?? [];
  if (table?.header.number !== rows[0]?.number && isTurned(rows, reading)) throw file.fault(TURNED);
  if (!table) throw file.fault(NO_HEADER);
  if (table.rows.length === 0) throw file.fault('has a header, and no answers under it');
  const headings = headingsOf(table.header.cells, reading);
  const isUsed = (column: number) => {
    const { name = '', role } = headings[column] ?? {};
    return role === 'answers' || fieldNamed(name) !== undefined;
  };
  const doubts = table.rows.flatMap((row) => doubtsIn(row, isUsed));
  for (const warning of [...table.warnings, ...doubts]) reading.warnings.push(warning);
  return table;
}

/** Whether the questions run down the first column, so that each other column may be a respondent. */
function isTurned([header, ...rows]: readonly Row[], { people }: Reading): boolean {
  const isHeaded = new Layout(header?.cells.slice(0, 1) ?? []).has('id', 'question');
  return isHeaded && rows.every(({ cells: [name = ''] }) => people.anyFinder.find(name).length > 0);
}

function headerScore(cells: string[], reading: Reading): number {
  const filled = cells.filter((cell) => cell !== '');
  const layout = new Layout(filled);
  if (holdsOneAnswer(layout) || filled.some(namesModelOutput))
    return cells.length + layout.known().length;
  // A workbook may have the key on a sheet of its own.
  if (layout.has('key') && layout.has('id', 'question') && !layout.has('respondent')) return 0;
  const headings = headingsOf(filled, reading);
  const finder = reading.people.anyFinder;
  const found = headings.flatMap(({ role, question = '' }) =>
    role === 'answers' ? finder.find(question) : [],
  );
  const known = headings.filter(({ role }) => role !== 'answers' && role !== 'unknown').length;
  if (found.length > 0) return new Set(found).size + known;
  // A form's headings may match no question, and must still outrank its rows.
  return known > 1 ? known + headings.filter(isUnknown).length : 0;
}
