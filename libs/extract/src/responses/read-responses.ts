import type { ColumnReading } from '@quaestio/contracts';
import { ColumnLog } from '../dataset/columns.js';
import { Entry, jsonEntries, tableEntries } from '../dataset/entry.js';
import type { DatasetItem } from '../dataset/item.js';
import { Layout } from '../dataset/layout.js';
import { questionNumber } from '../dataset/question-finder.js';
import { someOf } from '../dataset/some-of.js';
import { OpenFile, type SourceFile } from '../files/source-file.js';
import { isJson, isObject, jsonValues } from '../json/json-values.js';
import { readChoices } from '../key/choices.js';
import { bareName, fieldNamed } from '../lexicon/words.js';
import { doubtsIn } from '../table/doubts.js';
import { findTable } from '../table/find-table.js';
import { readSheets } from '../table/read-sheets.js';
import { isUnknown } from './answer-columns.js';
import { AnswerRows, RESPONSE_FIELDS } from './answer-rows.js';
import { type AnswerSheet, AnswerSheets } from './answer-sheets.js';
import { type AttemptRule, oneAttemptEach } from './attempts.js';
import { People } from './people.js';
import { headingsOf, type Reading, SheetRows } from './sheet-rows.js';

export interface Responses {
  sheets: AnswerSheet[];
  warnings: string[];
  /** How each column was read. Whoever marks a class should stop at one that has a `doubt`. */
  columns?: ColumnReading[];
  /** The respondents are people, and not models. */
  arePupils?: boolean;
}

export interface ResponsesOptions {
  /** Which row counts for a pupil who has several: the last, unless given. Once given, a name alone joins rows. */
  attempt?: AttemptRule | undefined;
  /** The headings of columns to leave out. */
  ignoredColumns?: readonly string[] | undefined;
}

const NO_HEADER =
  'has no header row such as "id,response", or "Aluno;1;2;3" with the ids of the questions';
const NOT_CHOICES =
  'holds numbers where the key has letters, so they may be points and not answers; export the letters that were chosen (in ZipGrade, the full format)';

/** Reads given answers: a row for each answer, or a row for each student with a column a question. */
export async function readResponses(
  source: SourceFile,
  items: readonly DatasetItem[],
  options: ResponsesOptions = {},
): Promise<Responses> {
  const file = new OpenFile(source);
  const log = new ColumnLog(file.name);
  const gathered = new AnswerSheets(items);
  const ignored = new Set(options.ignoredColumns?.map(bareName));
  const reading: Reading = {
    items,
    people: new People(items, log),
    gathered,
    log,
    ignored,
    warnings: [],
  };
  const { entries, count } = isJson(file) ? fromJson(file) : await fromTable(file, reading);

  const [answerRows, sheetRows] = [new AnswerRows(reading), new SheetRows(reading, count > 1)];
  let position = 0;
  for (const entry of entries) {
    if (!holdsOneAnswer(entry.layout)) sheetRows.read(entry);
    else answerRows.read(entry, count === items.length ? position : undefined);
    position += 1;
  }
  const attempts = oneAttemptEach(sheetRows.attempts, options.attempt);
  for (const { sheet, place } of attempts.kept) gathered.addSheet(sheet, place);

  const { sheets, warnings } = gathered.finish();
  if (sheets.length === 0) throw file.fault(noQuestionAnswered(items, log.list()));
  if (sheetRows.arePupils && holdPoints(sheets, items)) throw file.fault(NOT_CHOICES);
  return {
    sheets,
    warnings: [...reading.warnings, ...attempts.warnings, ...warnings],
    columns: log.list(),
    arePupils: answerRows.arePupils || sheetRows.arePupils,
  };
}

/** Beside numbered columns and no question, "Correct" is a pupil's count and not an answer. */
function holdsOneAnswer(layout: Layout): boolean {
  if (!layout.has(...RESPONSE_FIELDS)) return false;
  if (layout.has('question', 'response', 'responseIndex') || !layout.has('respondent')) return true;
  return layout.names.filter((name) => questionNumber(name) !== undefined).length < 2;
}

function fromJson(file: OpenFile): { entries: Iterable<Entry>; count: number } {
  const values = [...jsonValues(file)];
  const bare = new Layout(['response']);
  const entries = values.some(({ value }) => isObject(value))
    ? jsonEntries(file, values)
    : values.map(({ value, place }) => new Entry(file, place, bare, [value]));
  return { entries, count: values.length };
}

async function fromTable(file: OpenFile, reading: Reading) {
  const table = findTable(await readSheets(file), (cells) => headerScore(cells, reading));
  if (!table) throw file.fault(NO_HEADER);
  const headings = headingsOf(table.header.cells, reading);
  const isUsed = (column: number) => {
    const { name = '', role } = headings[column] ?? {};
    return role === 'answers' || fieldNamed(name) !== undefined;
  };
  const doubts = table.rows.flatMap((row) => doubtsIn(row, isUsed));
  reading.warnings = [...table.warnings, ...doubts];
  return { entries: tableEntries(file, table), count: table.rows.length };
}

function headerScore(cells: string[], reading: Reading): number {
  const filled = cells.filter((cell) => cell !== '');
  const layout = new Layout(filled);
  if (holdsOneAnswer(layout)) return cells.length + layout.known().length;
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

function noQuestionAnswered(
  items: readonly DatasetItem[],
  columns: readonly ColumnReading[],
): string {
  const ids = someOf(items.map(({ id }) => `"${id}"`));
  const unknown = columns
    .filter(({ read_as }) => read_as === 'unknown')
    .map(({ name }) => `"${name}"`);
  const remedy =
    unknown.length === 0
      ? ''
      : `. ${unknown.length} columns are not understood (${someOf(unknown)}): start each question's heading with its number, or leave the others out with --ignore-column`;
  return `answers none of the questions, whose ids are ${ids}${remedy}`;
}

/** Whether every answer to a question that has a choice for its key is a number that names no option. */
function holdPoints(sheets: readonly AnswerSheet[], items: readonly DatasetItem[]): boolean {
  let isNumberSeen = false;
  for (const { answers } of sheets) {
    for (const [position, { text }] of answers) {
      const { options, expected_answer } = items[position]?.question ?? {};
      if (text === '' || !readChoices(expected_answer ?? '', options)) continue;
      if (!/^\d+(?:[.,]\d+)?$/.test(text) || options?.some((option) => /\d/.test(option)))
        return false;
      isNumberSeen = true;
    }
  }
  return isNumberSeen;
}
