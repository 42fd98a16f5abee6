import { InputError, isInputError, type JunitSummary, LIMITS } from '@quaestio/contracts';
import { type JunitOptions, parseJunit, readJunitRun, type TestRun } from '@quaestio/quality';
import { findFiles } from '../../files/find-files.js';
import { readBytes } from '../../files/read-bytes.js';

type Count = Exclude<keyof JunitSummary, 'failures' | 'warnings'>;

/** The counts of one run, which a tool such as Maven may have written as many reports. */
export async function readSummary(
  paths: readonly string[],
  options: JunitOptions,
): Promise<JunitSummary> {
  const summaries = await readReports(paths, (bytes, file) => {
    const summary = parseJunit(bytes, options);
    return { ...summary, warnings: summary.warnings.map((warning) => `${file}: ${warning}`) };
  });
  const sum = (count: Count) =>
    Number(summaries.reduce((total, summary) => total + summary[count], 0).toFixed(6));
  return {
    total: sum('total'),
    passed: sum('passed'),
    failed: sum('failed'),
    errors: sum('errors'),
    skipped: sum('skipped'),
    flaky: sum('flaky'),
    duration_s: sum('duration_s'),
    failures: summaries.flatMap(({ failures }) => failures),
    warnings: summaries.flatMap(({ warnings }) => warnings),
  };
}

/** The result of each test in one run. */
export async function readTests(paths: readonly string[], options: JunitOptions): Promise<TestRun> {
  return (await readReports(paths, (bytes) => readJunitRun(bytes, options))).flat();
}

async function readReports<Report>(
  paths: readonly string[],
  parse: (bytes: Uint8Array, file: string) => Report,
): Promise<Report[]> {
  const reports: Report[] = [];
  for (const file of await reportFiles(paths)) {
    const bytes = await readBytes(file, LIMITS.testReportBytes);
    try {
      reports.push(parse(bytes, file));
    } catch (error) {
      throw isInputError(error) ? new InputError(file, error.remedy) : error;
    }
  }
  return reports;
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
