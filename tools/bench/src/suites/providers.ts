import { type Environment, parseSettings } from '@quaestio/contracts';
import { type ModelStub, startModelStub } from '@quaestio/model-stub';
import { createQuaestio } from '@quaestio/runtime';
import { printTable } from '../harness/table.js';
import { interleave, median, timed } from '../harness/timing.js';

const QUESTIONS = 480;
const CONCURRENCY = 32;
const DELAY_MS = { llm: 200, secondary_llm: 300 };
const IDEAL_MS = (QUESTIONS / CONCURRENCY) * DELAY_MS.llm;
const BATCH_ROUNDS = 5;
const SINGLE_ROUNDS = 11;

/** What the provider client adds to a model's own time. */
export async function run(): Promise<void> {
  const stub = await startModelStub(({ model }) => ({
    json: { answer: 'Paris', explanation: 'It is the seat of government.' },
    delayMs: model === 'llm' ? DELAY_MS.llm : DELAY_MS.secondary_llm,
  }));
  try {
    await compareBatches(stub);
    await compareConsensus(stub);
  } finally {
    await stub.close();
  }
}

async function compareBatches(stub: ModelStub): Promise<void> {
  const quaestio = quaestioWith({
    ...stub.environment(),
    QUAESTIO_LLM_CONCURRENCY: `${CONCURRENCY}`,
  });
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
    'Bare fetch loop': () => timed(() => fetchAll(stub)),
  });
  const row = (Client: string, ms: number) => ({
    Client,
    'Time (ms)': ms,
    'Over the ideal': ms / IDEAL_MS,
  });
  printTable(`${QUESTIONS} questions, ${CONCURRENCY} at once, ${DELAY_MS.llm} ms each`, [
    ...Object.entries(samples).map(([name, runs]) => row(name, median(runs.map(({ ms }) => ms)))),
    row('Quaestio, first batch with loading', first.ms),
  ]);
}

async function fetchAll(stub: ModelStub): Promise<void> {
  const request = { method: 'POST', body: JSON.stringify({ model: 'llm', messages: [] }) };
  const worker = async () => {
    for (let turn = 0; turn < QUESTIONS / CONCURRENCY; turn++) {
      await (await fetch(`${stub.baseUrl}/chat/completions`, request)).json();
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, worker));
}

async function compareConsensus(stub: ModelStub): Promise<void> {
  const asking = (environment: Environment) => {
    const quaestio = quaestioWith(environment);
    return () => timed(() => quaestio.solve({ question: 'What is the capital of France?' }));
  };
  const samples = await interleave(SINGLE_ROUNDS, {
    [`${DELAY_MS.llm} ms`]: asking(stub.environment()),
    [`${DELAY_MS.secondary_llm} ms`]: asking(stub.environment('LLM', 'secondary_llm')),
    Both: asking({ ...stub.environment(), ...stub.environment('SECONDARY_LLM') }),
  });
  const rows = Object.entries(samples).map(([Models, runs]) => ({
    Models,
    Method: runs[0]?.result.method ?? '',
    'Median (ms)': median(runs.map(({ ms }) => ms)),
  }));
  printTable('One question', rows);
}

function quaestioWith(environment: Environment) {
  return createQuaestio(parseSettings(environment));
}
