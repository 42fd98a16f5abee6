import { extname } from 'node:path';
import { InputError } from '@quaestio/contracts';
import {
  type Cell,
  gradebookCsv,
  type GradebookOptions,
  gradebookRows,
  gradebookXlsx,
} from '@quaestio/marking/gradebook';
import type { ClassReport } from '../../report/report.js';
import { excerpt } from '../plain-text.js';
import { CLASS_WORDS } from './words.js';

const NAMES_CHARS = 200;

export function requireTableName(flag: string, path: string): void {
  if (
    !['.xls', '.ods', '.numbers', '.tsv', '.json', '.pdf', '.html'].includes(
      extname(path).toLowerCase(),
    )
  )
    return;
  throw new InputError(flag, `is written as XLSX or CSV: end its name in .xlsx or .csv`);
}

/** A workbook for a name that ends in .xlsx, and otherwise CSV. */
export async function tableFile(
  rows: Cell[][],
  path: string,
): Promise<Iterable<string> | Uint8Array> {
  return extname(path).toLowerCase() === '.xlsx' ? gradebookXlsx(rows) : [gradebookCsv(rows)];
}

export function gradebookTable(
  { marks, marking, dataset_version }: ClassReport,
  shape: GradebookOptions['shape'],
): Cell[][] {
  const { language, scheme } = marking;
  return gradebookRows(marks, { language, shape, title: dataset_version, scale: scheme.scale });
}

/** A row for each group of equal answers, with three empty cells for the teacher. */
export function reviewTable({ review, marks, marking }: ClassReport): Cell[][] {
  const names = new Map(marks.pupils.map(({ respondent, name }) => [respondent, name]));
  const { code, question, words, key, answer, most, decision, points, comment, count, givenBy } =
    CLASS_WORDS[marking.language].review;
  return [
    [question, words, key, answer, most, decision, points, comment, count, givenBy, code],
    ...review.map((group) => [
      group.question_id,
      group.question,
      group.key,
      group.answer,
      group.max_points,
      null,
      null,
      null,
      group.respondents.length,
      excerpt(group.respondents.map((respondent) => names.get(respondent)).join(', '), NAMES_CHARS),
      group.code,
    ]),
  ];
}
