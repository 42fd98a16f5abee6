import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from '@quaestio/runtime';
import { printTable } from '../../harness/table.js';
import { interleave, median, timed } from '../../harness/timing.js';

/** The stub's models are named for how long they take. */
const QUICK = '200 ms';
const SLOW = '300 ms';
const QUESTIONS = 480;
const CONCURRENCY = 32;
const IDEAL_MS = (QUESTIONS / CONCURRENCY) * Number.parseInt(QUICK);
const BATCH_ROUNDS = 5;
const SINGLE_ROUNDS = 11;

/** What the provider client adds to a model's own time. */
export async function run(): Promise<void> {
  const stub = fork(fileURLToPath(new URL('stub-process.ts', import.meta.url)));
  try {
    const [baseUrl] = (await once(stub, 'message')) as [string];
    await compareBatches(baseUrl);
    await compareConsensus(baseUrl);
  } finally {
    stub.disconnect();
  }
}

async function compareBatches(baseUrl: string): Promise<void> {
  const quaestio = quaestioWith(baseUrl, QUICK);
  const questions = Array.from({ length: QUESTIONS }, (_, index) => ({
    question: `Which city is the capital of the country on card ${index}?`,
  }));
  async function solveAll(): Promise<void> {
    const { answers } = await quaestio.solveBatch(questions);
    const failed = answers.find(({ status }) => status !== 'answered');
    if (failed) throw new Error(`A question was not answered: ${failed.warnings.join(' ')}`);
  }

  const first = await timed(solveAll);
  const samples = await interleave(BATCH_ROUNDS, {
    Quaestio: () => timed(solveAll),
    'Bare fetch loop': () => timed(() => fetchAll(baseUrl)),
  });
  const row = (Client: string, ms: number) => ({
    Client,
    'Time (ms)': ms,
    'Over the ideal': ms / IDEAL_MS,
  });
  printTable(`${QUESTIONS} questions, ${CONCURRENCY} at once, ${QUICK} each`, [
    ...Object.entries(samples).map(([name, runs]) => row(name, median(runs.map(({ ms }) => ms)))),
    row('Quaestio, first batch with loading', first.ms),
  ]);
}

async function fetchAll(baseUrl: string): Promise<void> {
  const request = { method: 'POST', body: JSON.stringify({ model: QUICK, messages: [] }) };
  const worker = async () => {
    for (let turn = 0; turn < QUESTIONS / CONCURRENCY; turn++) {
      await (await fetch(`${baseUrl}/chat/completions`, request)).json();
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, worker));
}

async function compareConsensus(baseUrl: string): Promise<void> {
  const asking = (primary: string, secondary?: string) => {
    const quaestio = quaestioWith(baseUrl, primary, secondary);
    return () => timed(() => quaestio.solve({ question: 'What is the capital of France?' }));
  };
  const samples = await interleave(SINGLE_ROUNDS, {
    [QUICK]: asking(QUICK),
    [SLOW]: asking(SLOW),
    Both: asking(QUICK, SLOW),
  });
  const rows = Object.entries(samples).map(([Models, runs]) => ({
    Models,
    Method: runs[0]?.result.method ?? '',
    'Median (ms)': median(runs.map(({ ms }) => ms)),
  }));
  printTable('One question', rows);
}

function quaestioWith(baseUrl: string, primary: string, secondary?: string) {
  return createQuaestio(
    parseSettings({
      QUAESTIO_LLM_CONCURRENCY: String(CONCURRENCY),
      QUAESTIO_LLM_BASE_URL: baseUrl,
      QUAESTIO_LLM_MODEL: primary,
      QUAESTIO_SECONDARY_LLM_BASE_URL: secondary && baseUrl,
      QUAESTIO_SECONDARY_LLM_MODEL: secondary,
    }),
  );
}
