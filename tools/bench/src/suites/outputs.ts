import { spawnSync } from 'node:child_process';
import { createWriteStream, openSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { measureEvaluator } from '../harness/evaluator.js';
import { inScratchFolder } from '../harness/scratch.js';
import { WORKSPACE } from '../harness/suite.js';
import { printTable } from '../harness/table.js';
import { timed } from '../harness/timing.js';

const SIZES = [100_000, 1_000_000];
const SAMPLES = 100;
const PAIRS = 200_000;

const questionOf = (id: number) => ({
  id: `q${id}`,
  question: `How many pears are in crate ${id}?`,
  answer: String(id * 7),
});

/** No two are alike, and one in four is wrong. */
function responseOf(id: number, row: number): string {
  const working = `Crate ${id} is counted in pass ${row}. Each layer is counted once, and then the layers are added up.`;
  return `${working}\n\nThe answer is ${id * 7 + Number(row % 4 === 0)}.`;
}

async function writeLines(path: string, count: number, rowOf: (row: number) => object) {
  function* lines() {
    for (let row = 0; row < count; row++) yield `${JSON.stringify(rowOf(row))}\n`;
  }
  await pipeline(lines, createWriteStream(path));
}

/** Each writes its files, and gives the evaluator's arguments. */
const SHAPES: Record<string, (folder: string, size: number) => Promise<string[]>> = {
  async [`${SAMPLES} samples a question`](folder, size) {
    const questions = size / SAMPLES;
    await writeLines(join(folder, 'set.jsonl'), questions, questionOf);
    await writeLines(join(folder, 'said.jsonl'), size, (row) => ({
      id: `q${row % questions}`,
      response: responseOf(row % questions, Math.floor(row / questions)),
    }));
    return ['set.jsonl', '--responses', 'said.jsonl'];
  },
  async 'A question in each row'(folder, size) {
    await writeLines(join(folder, 'both.jsonl'), size, (row) => ({
      ...questionOf(row),
      pred: responseOf(row, row),
    }));
    return ['rescore', 'both.jsonl'];
  },
  async 'As many questions, in their own file'(folder, size) {
    await writeLines(join(folder, 'set.jsonl'), size, questionOf);
    await writeLines(join(folder, 'said.jsonl'), size, (row) => ({
      id: `q${row}`,
      response: responseOf(row, row),
    }));
    return ['set.jsonl', '--responses', 'said.jsonl'];
  },
};

export function run(): Promise<void> {
  return inScratchFolder(async (folder) => {
    printTable('quaestio grade, from spawn to exit', [await gradeLines(folder)]);
    for (const [shape, prepare] of Object.entries(SHAPES)) {
      const rows = [];
      for (const size of SIZES) {
        const args = [...(await prepare(folder, size)), '--jobs=1', '--output', 'report.json'];
        const { seconds, megabytes } = await measureEvaluator(folder, args);
        rows.push({ Responses: size, Seconds: seconds, 'Peak memory (MB)': megabytes });
      }
      printTable(`${shape}, in one process, with --output`, rows);
    }
  });
}

async function gradeLines(folder: string) {
  const path = join(folder, 'pairs.jsonl');
  await writeLines(path, PAIRS, (row) => ({
    expected_answer: String(row * 7),
    proposed_answer: [`${row * 7}`, `${row * 7 + 1}`, `The answer is ${row * 7}.`, `${row * 14}/2`][
      row % 4
    ],
  }));
  const command = [join(WORKSPACE, 'apps/mcp-server/bin/quaestio.js'), 'grade'];
  const { result, ms } = await timed(() =>
    spawnSync(process.execPath, command, { stdio: [openSync(path, 'r'), 'ignore', 'inherit'] }),
  );
  if (result.status !== 0) throw new Error(`quaestio grade exited with ${result.status}.`);
  return { Pairs: PAIRS, 'Pairs a second': (PAIRS / ms) * 1000 };
}
