import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Summary } from '@quaestio/verifier';
import { COMMAND, USAGE_PROBE } from '../harness/evaluator.js';
import { inScratchFolder } from '../harness/scratch.js';
import { percent, printTable } from '../harness/table.js';
import { timed } from '../harness/timing.js';

const SIZES = [20_000, 100_000];

export function run(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const rows = [];
    for (const size of SIZES)
      for (const jobs of [1, availableParallelism()]) rows.push(await measure(size, jobs, folder));
    printTable('quaestio-evaluate, from spawn to exit, with a journal and --output', rows);
  });
}

async function measure(size: number, jobs: number, folder: string) {
  const questions = Array.from({ length: size }, (_, index) => arithmetic(index));
  writeFileSync(join(folder, 'set.jsonl'), questions.map((row) => JSON.stringify(row)).join('\n'));
  const { result: usage, ms } = await timed(() => evaluate(folder, jobs));
  const { summary } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')) as {
    summary: Summary;
  };
  const solvingMs = (summary.latency_ms?.mean ?? 0) * size;
  return {
    Rows: size,
    Jobs: jobs,
    Seconds: ms / 1000,
    'CPU seconds, main process': (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    'Rows a second': (size / ms) * 1000,
    'Its peak memory (MB)': (usage.maxRSS * 1024) / 1e6,
    'Share spent solving': percent(solvingMs, ms * jobs),
  };
}

/** No two rows are alike, and the three languages take turns. */
export function arithmetic(index: number) {
  const [a, b, c] = [index + 11, (index % 89) + 2, (index % 7) + 2];
  const forms: [language: string, question: string, key: number][] = [
    ['pt', `Quanto é ${a} + ${b}?`, a + b],
    ['es', `¿Cuánto es ${a} × ${b}?`, a * b],
    ['en', `What is (${a} - ${b}) * ${c}?`, (a - b) * c],
  ];
  const [language, question = '', key] = forms[index % forms.length] ?? [];
  return { id: `row-${index}`, language, question, expected_answer: String(key) };
}

/** Runs the whole command, which must get every row right. */
function evaluate(folder: string, jobs: number): NodeJS.ResourceUsage {
  const flags = ['--output', 'report.json', '--journal', 'journal.jsonl', '--min-accuracy', '1'];
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', USAGE_PROBE, COMMAND, 'set.jsonl', '--quiet', `--jobs=${jobs}`, ...flags],
    {
      cwd: folder,
      env: { XDG_DATA_HOME: folder },
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  );
  if (status !== 0) throw new Error(`quaestio-evaluate exited with ${status}:\n${output[1]}`);
  return JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
}
