import { setTimeout as sleep } from 'node:timers/promises';
import { type Batch, parseSettings } from '@quaestio/contracts';
import { type ModelStub, startModelStub } from '@quaestio/model-stub';
import { createQuaestio } from '@quaestio/runtime';
import { QUAESTIO } from '../harness/served.js';
import { printTable } from '../harness/table.js';
import { interleave, median, timed } from '../harness/timing.js';
import { HOST_PAUSE_MS, unprovable } from './load/models.js';
import { openSession, type Session } from './server/session.js';

/** The stub's models are named for how long they take. */
const QUICK = '200 ms';
const SLOW = '300 ms';
const QUESTIONS = 480;
const CONCURRENCY = 32;
const IDEAL_MS = (QUESTIONS / CONCURRENCY) * Number.parseInt(QUICK);
const BATCH_ROUNDS = 5;
const SINGLE_ROUNDS = 11;

/** What Quaestio adds to a model's own time. */
export async function run(): Promise<void> {
  const stub = await startModelStub(({ model }) => ({
    json: { answer: 'Paris', explanation: 'It is the seat of government.' },
    delayMs: Number.parseInt(model),
  }));
  try {
    await compareBatches(stub);
    await compareConsensus(stub);
  } finally {
    await stub.close();
  }
}

async function compareBatches(stub: ModelStub): Promise<void> {
  const environment = {
    ...stub.environment('LLM', QUICK),
    QUAESTIO_LLM_CONCURRENCY: String(CONCURRENCY),
    QUAESTIO_MAX_RESULT_CHARS: '0',
  };
  const times = {
    first: [] as number[],
    paused: [] as number[],
    second: [] as number[],
    bare: [] as number[],
  };
  for (let round = 0; round < BATCH_ROUNDS; round++) {
    const session = await openSession(QUAESTIO, environment);
    times.first.push((await timed(() => solveAll(session))).ms);
    times.second.push((await timed(() => solveAll(session))).ms);
    await session.close();
    const rested = await openSession(QUAESTIO, environment);
    await sleep(HOST_PAUSE_MS);
    times.paused.push((await timed(() => solveAll(rested))).ms);
    await rested.close();
    times.bare.push((await timed(() => fetchAll(stub))).ms);
  }
  const row = (Client: string, runs: number[]) => ({
    Client,
    'Median (ms)': median(runs),
    'Over the ideal': median(runs) / IDEAL_MS,
  });
  printTable(`${QUESTIONS} questions, ${CONCURRENCY} at once, ${QUICK} each`, [
    row('solve_questions_batch', times.second),
    row(`A new server's first call, ${HOST_PAUSE_MS} ms after its handshake`, times.paused),
    row("A new server's first call, at once", times.first),
    row('A bare fetch loop', times.bare),
  ]);
}

async function solveAll(session: Session): Promise<void> {
  const questions = unprovable(QUESTIONS);
  const { structuredContent } = await session.request<{ structuredContent: Batch }>('tools/call', {
    name: 'solve_questions_batch',
    arguments: { questions },
  });
  const failed = structuredContent.answers.find(({ status }) => status !== 'answered');
  if (failed) throw new Error(`A question was not answered: ${failed.warnings.join(' ')}`);
}

async function fetchAll({ baseUrl }: ModelStub): Promise<void> {
  const request = { method: 'POST', body: JSON.stringify({ model: QUICK, messages: [] }) };
  const worker = async () => {
    for (let turn = 0; turn < QUESTIONS / CONCURRENCY; turn++) {
      await (await fetch(`${baseUrl}/chat/completions`, request)).json();
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, worker));
}

async function compareConsensus(stub: ModelStub): Promise<void> {
  const asking = (environment: Record<string, string>) => {
    const quaestio = createQuaestio(parseSettings(environment));
    return () => timed(() => quaestio.solve({ question: 'What is the capital of France?' }));
  };
  const samples = await interleave(SINGLE_ROUNDS, {
    [QUICK]: asking(stub.environment('LLM', QUICK)),
    [SLOW]: asking(stub.environment('LLM', SLOW)),
    Both: asking({ ...stub.environment('LLM', QUICK), ...stub.environment('SECONDARY_LLM', SLOW) }),
  });
  const rows = Object.entries(samples).map(([Models, runs]) => ({
    Models,
    Method: runs[0]?.result.method ?? '',
    'Median (ms)': median(runs.map(({ ms }) => ms)),
  }));
  printTable('One question', rows);
}
