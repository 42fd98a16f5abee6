import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseJunit } from '@quaestio/quality';
import { pythonWith, runPython } from '../../harness/python.js';
import { inScratchFolder } from '../../harness/scratch.js';
import { dataPath, type SuiteOptions } from '../../harness/suite.js';
import { printTable } from '../../harness/table.js';
import { interleave, median, timed } from '../../harness/timing.js';

const PEER = fileURLToPath(new URL('element_tree.py', import.meta.url));
const REPORT_BYTES = 50e6;
const ROUNDS = 5;
const COUNTS = ['total', 'passed', 'failed', 'errors', 'skipped', 'flaky'] as const;

type Counts = Partial<Record<(typeof COUNTS)[number], number>>;
type Truth = Counts & { per_element?: Counts; header_disagrees: string[] };

interface Sample {
  total: number;
  failed: number;
  cpuMs: number;
}

export async function run(options: SuiteOptions): Promise<void> {
  await inScratchFolder(compareSpeed);
  if (options.data !== undefined) checkTruth(dataPath(options, 'junit'));
}

async function compareSpeed(folder: string): Promise<void> {
  const path = join(folder, 'report.xml');
  writeFileSync(path, largeReport());
  const python = pythonWith([]);
  const samples = await interleave<string, Sample>(ROUNDS, {
    Quaestio: async () => {
      const { result, cpuMs } = await timed(() => parseJunit(readFileSync(path)));
      return { total: result.total, failed: result.failed, cpuMs };
    },
    'ElementTree.parse': () => runPython(python, PEER, { path, streams: false }),
    'ElementTree.iterparse': () => runPython(python, PEER, { path, streams: true }),
  });
  const cpuMsOf = (runs: Sample[] = []) => median(runs.map(({ cpuMs }) => cpuMs));
  const rows = Object.entries(samples).map(([name, runs]) => ({
    Reader: name,
    Tests: runs[0]?.total ?? 0,
    Failed: runs[0]?.failed ?? 0,
    'CPU (ms)': cpuMsOf(runs),
    'Quaestio ÷ this': cpuMsOf(samples.Quaestio) / cpuMsOf(runs),
  }));
  printTable(`A 50 MB report: medians of ${ROUNDS} interleaved runs`, rows);
}

/** Suites of 100 tests, of which one in 20 fails with a stack trace. */
function largeReport(): string {
  const trace = '\tat com.example.shop.Cart.total(Cart.java:42)\n'.repeat(15);
  const failure = `<failure message="expected &lt;3&gt; but was &lt;4&gt;">${trace}</failure>`;
  let report = '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n';
  for (let suite = 0; report.length < REPORT_BYTES; suite += 1) {
    report += `<testsuite name="Suite${suite}" tests="100" failures="5">\n`;
    for (let test = 0; test < 100; test += 1) {
      const opening = `  <testcase classname="com.example.shop.Suite${suite}" name="handles case ${test}" time="0.0${test}"`;
      report += test % 20 === 0 ? `${opening}>${failure}</testcase>\n` : `${opening}/>\n`;
    }
    report += '</testsuite>\n';
  }
  return `${report}</testsuites>\n`;
}

function checkTruth(folder: string): void {
  const { files } = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8')) as {
    files: Record<string, Truth>;
  };
  const wrong = Object.entries(files).filter(
    ([name, truth]) => !matches(readFileSync(join(folder, name)), truth),
  );
  printTable('Real reports against their truth', [
    { Reports: Object.keys(files).length, Wrong: wrong.map(([name]) => name).join(', ') || 'none' },
  ]);
}

/** A report with `per_element` counts has its reruns merged in the others. */
function matches(report: Uint8Array, truth: Truth): boolean {
  const agree = (found: Counts, wanted: Counts) =>
    COUNTS.every((count) => found[count] === (wanted[count] ?? 0));
  const plain = parseJunit(report);
  const headerWarnings = plain.warnings.filter((warning) => warning.startsWith('The header'));
  return (
    agree(plain, truth.per_element ?? truth) &&
    (!truth.per_element || agree(parseJunit(report, { mergeReruns: true }), truth)) &&
    headerWarnings.length === truth.header_disagrees.length
  );
}
