import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '@quaestio/contracts';
import type { GradebookOptions } from '@quaestio/marking/gradebook';
import { fileError } from '../input/read-file.js';
import { type ClassReport, isClassReport, type Report } from '../report/report.js';
import { feedbackSheets } from './class/feedback.js';
import { gradebookTable, requireTableName, reviewTable, tableFile } from './class/tables.js';
import { csvReport } from './csv.js';
import { htmlReport } from './html/page.js';
import { jsonReport } from './json.js';
import { junitReport } from './junit.js';
import { markdownSummary } from './markdown.js';
import { terminalSummary } from './terminal.js';
import { print, writeFile } from './write.js';

/** By the flag that asks for each. */
const WRITERS = {
  output: jsonReport,
  junit: junitReport,
  markdown: markdownSummary,
  csv: csvReport,
  html: htmlReport,
};

const CLASS_WRITERS = {
  gradebook: (report: ClassReport, { path, shape }: Output) =>
    tableFile(gradebookTable(report, shape), path),
  review: (report: ClassReport, { path }: Output) => tableFile(reviewTable(report), path),
  feedback: feedbackSheets,
};

type ClassFormat = 'gradebook' | 'review' | 'feedback';
export type Format = keyof typeof WRITERS | ClassFormat;
export const FORMATS = Object.keys({ ...WRITERS, ...CLASS_WRITERS }) as Format[];

export interface Output {
  format: Format;
  path: string;
  shape?: GradebookOptions['shape'];
}

export function isClassFormat(format: string): format is ClassFormat {
  return format in CLASS_WRITERS;
}

/** Makes sure that each output can be written, and replaces neither an input nor another output. */
export function prepareOutputs(
  outputs: readonly Output[],
  inputs: readonly (string | undefined)[],
): void {
  const taken = new Set(inputs.flatMap((path) => (path === undefined ? [] : identityOf(path))));
  for (const { format, path } of outputs) {
    if (format === 'gradebook' || format === 'review') requireTableName(`--${format}`, path);
    if (taken.has(identityOf(path)))
      throw new InputError(`--${format}`, `${path} is another file of this run; choose a new name`);
    taken.add(identityOf(path));
    try {
      mkdirSync(dirname(path), { recursive: true });
      if (existsSync(path)) closeSync(openSync(path, 'a'));
      else accessSync(dirname(path), constants.W_OK);
    } catch (error) {
      throw fileError(path, error);
    }
  }
}

function identityOf(path: string): string {
  return existsSync(path) && !path.startsWith('/dev/') ? realpathSync(path) : resolve(path);
}

export async function writeOutputs(outputs: readonly Output[], report: Report): Promise<void> {
  for (const output of outputs) {
    await writeFile(output.path, await contentOf(output, report), output.format === 'output');
  }
}

function contentOf(output: Output, report: Report) {
  const { format } = output;
  if (!isClassFormat(format)) return WRITERS[format](report);
  if (isClassReport(report)) return CLASS_WRITERS[format](report, output);
  throw new InputError(`--${format}`, 'needs the marks of a class, and these reports have none');
}

export function printReport(report: Report, asJson: boolean): Promise<void> {
  return print(asJson ? jsonReport(report) : terminalSummary(report), asJson);
}
