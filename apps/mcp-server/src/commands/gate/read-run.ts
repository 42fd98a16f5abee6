import { InputError, isInputError, type JunitSummary, LIMITS } from '@quaestio/contracts';
import { type JunitOptions, parseJunit, readJunitRun, type TestRun } from '@quaestio/quality';
import { findFiles } from '../../files/find-files.js';
import { readBytes } from '../../files/read-bytes.js';

type Count = Exclude<keyof JunitSummary, 'failures' | 'warnings'>;

export interface Run {
  summary: JunitSummary;
  tests: TestRun;
}

/** One run of the tests, which a tool such as Maven may have written as many reports. */
export async function readRun(paths: readonly string[], options: JunitOptions): Promise<Run> {
  const reports: Run[] = [];
  for (const file of await reportFiles(paths)) reports.push(await readReport(file, options));

  const summaries = reports.map(({ summary }) => summary);
  const sum = (count: Count) =>
    Number(summaries.reduce((total, summary) => total + summary[count], 0).toFixed(6));
  return {
    summary: {
      total: sum('total'),
      passed: sum('passed'),
      failed: sum('failed'),
      errors: sum('errors'),
      skipped: sum('skipped'),
      flaky: sum('flaky'),
      duration_s: sum('duration_s'),
      failures: summaries.flatMap(({ failures }) => failures),
      warnings: summaries.flatMap(({ warnings }) => warnings),
    },
    tests: reports.flatMap(({ tests }) => tests),
  };
}

/** A folder with no report is a run that did not happen, which must not pass unnoticed. */
async function reportFiles(paths: readonly string[]): Promise<Set<string>> {
  const reports = new Set<string>();
  for (const path of paths) {
    const { files } = await findFiles([path], /\.xml$/i);
    if (files.length === 0) throw new InputError(path, 'holds no .xml report');
    for (const file of files) reports.add(file);
  }
  return reports;
}

async function readReport(file: string, options: JunitOptions): Promise<Run> {
  const bytes = await readBytes(file, LIMITS.testReportBytes);
  try {
    const summary = parseJunit(bytes, options);
    const warnings = summary.warnings.map((warning) => `${file}: ${warning}`);
    return { summary: { ...summary, warnings }, tests: readJunitRun(bytes, options) };
  } catch (error) {
    throw isInputError(error) ? new InputError(file, error.remedy) : error;
  }
}
