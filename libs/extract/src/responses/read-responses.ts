import { type ColumnReading, InputError } from '@quaestio/contracts';
import { ColumnLog } from '../dataset/columns.js';
import type { DatasetItem } from '../dataset/item.js';
import { distinctColumns } from '../dataset/joined-drafts.js';
import type { QuestionFinder } from '../dataset/question-finder.js';
import { someOf } from '../dataset/some-of.js';
import { opened, type Sources } from '../files/sources.js';
import { bareName } from '../lexicon/words.js';
import type { LogOptions } from '../logs/record-rows.js';
import type { AnswerSheet } from './answer-sheet.js';
import { AnswerSheets, type SheetOptions } from './answer-sheets.js';
import type { AttemptRule } from './attempts.js';
import { People } from './people.js';
import { ResponseFile } from './response-file.js';

export interface Responses {
  sheets: AnswerSheet[];
  warnings: string[];
  /** How each column was read. Whoever marks a class should stop at one that has a `doubt`. */
  columns?: ColumnReading[];
  /** The respondents are people, and not models. */
  arePupils?: boolean;
}

export interface ResponsesOptions extends LogOptions, SheetOptions {
  /** Which row counts for a pupil who has several: the last, unless given. Once given, a name alone joins rows. */
  attempt?: AttemptRule | undefined;
  /** The headings of columns to leave out. */
  ignoredColumns?: readonly string[] | undefined;
}

/** Reads given answers: a row for each answer, or a row for each student with a column a question. */
export async function readResponses(
  source: Sources,
  items: readonly DatasetItem[],
  options: ResponsesOptions = {},
): Promise<Responses> {
  const gathered = new AnswerSheets(items, options);
  const ignored = new Set(options.ignoredColumns?.map(bareName));
  const finders = new Map<string | undefined, QuestionFinder>();
  const logs: ColumnLog[] = [];
  const warnings: string[] = [];
  let arePupils = false;
  let file: ResponseFile | undefined;
  const finishFile = () => {
    file?.finish();
    arePupils ||= file?.arePupils ?? false;
  };

  for await (const part of opened(source)) {
    if (part.name !== file?.first.name) {
      finishFile();
      const log = new ColumnLog(part.name);
      logs.push(log);
      const people = new People(items, log, finders);
      file = new ResponseFile(part, { items, people, gathered, log, ignored, warnings }, options);
    }
    await file.read(part);
  }
  finishFile();

  const { sheets, warnings: unmatched } = gathered.finish();
  const columns = distinctColumns(logs.flatMap((log) => log.list()));
  if (sheets.length === 0)
    throw new InputError(file?.first.name ?? 'responses', noQuestionAnswered(items, columns));
  return { sheets, warnings: [...warnings, ...unmatched], columns, arePupils };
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
      : `. ${unknown.length} columns are not understood (${someOf(unknown)}): start each question's heading with its number, or leave the others out with --ignore-column. For a model's outputs, give --field response=PATH`;
  return `answers none of the questions, whose ids are ${ids}${remedy}`;
}
