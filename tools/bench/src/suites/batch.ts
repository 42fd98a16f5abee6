import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from '@quaestio/runtime';
import { inScratchFolder } from '../harness/scratch.js';
import { WORKSPACE } from '../harness/suite.js';
import { printTable } from '../harness/table.js';
import { interleave, median, timed } from '../harness/timing.js';

const COMMAND = join(WORKSPACE, 'apps/batch-eval/bin/quaestio-evaluate.js');
const SIZES = [10_000, 100_000];
const ROUNDS = 3;

/** Makes the command write its own peak memory to a descriptor of its own as it exits. */
const USAGE_PROBE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
`)}`;

export function run(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const rows = [];
    for (const size of SIZES) rows.push(await measure(size, folder));
    printTable(`quaestio-evaluate with a journal and --output: medians of ${ROUNDS} runs`, rows);
  });
}

async function measure(size: number, folder: string) {
  const questions = Array.from({ length: size }, (_, index) => arithmetic(index));
  writeFileSync(join(folder, 'set.jsonl'), questions.map((row) => JSON.stringify(row)).join('\n'));
  const quaestio = createQuaestio(parseSettings({}));
  const { command, solver } = await interleave(ROUNDS, {
    command: () => timed(() => evaluate(folder)),
    solver: () =>
      timed(async () => {
        for (const question of questions) await quaestio.solve(question);
        return 0;
      }),
  });
  const ms = median(command.map((sample) => sample.ms));
  return {
    Rows: size,
    Seconds: ms / 1000,
    'Rows a second': (size / ms) * 1000,
    'Peak memory (MB)': median(command.map(({ result }) => result)),
    'Ratio to the solver alone': ms / median(solver.map((sample) => sample.ms)),
  };
}

/** No two rows are alike, and the three languages take turns. */
function arithmetic(index: number) {
  const [a, b, c] = [index + 11, (index % 89) + 2, (index % 7) + 2];
  const forms: [language: string, question: string, key: number][] = [
    ['pt', `Quanto é ${a} + ${b}?`, a + b],
    ['es', `¿Cuánto es ${a} × ${b}?`, a * b],
    ['en', `What is (${a} - ${b}) * ${c}?`, (a - b) * c],
  ];
  const [language, question = '', key] = forms[index % forms.length] ?? [];
  return { id: `row-${index}`, language, question, expected_answer: String(key) };
}

/** Runs the whole command, which must get every row right, and gives its peak megabytes. */
function evaluate(folder: string): number {
  const flags = ['--output', 'report.json', '--journal', 'journal.jsonl', '--min-accuracy', '1'];
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', USAGE_PROBE, COMMAND, 'set.jsonl', '--quiet', ...flags],
    { cwd: folder, env: {}, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit', 'pipe'] },
  );
  if (status !== 0) throw new Error(`quaestio-evaluate exited with ${status}:\n${output[1]}`);
  return (Number(output[3]) * 1024) / 1e6;
}
