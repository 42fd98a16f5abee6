import { setTimeout as sleep } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Batch } from '@quaestio/contracts';
import { type Script, startModelStub } from '@quaestio/model-stub';
import type { Row } from '../../harness/table.js';
import { timed } from '../../harness/timing.js';
import { type Load, type Rig, withServer } from './rig.js';

const ANSWER = { json: { answer: 'Paris', explanation: 'It is the seat of government.' } };
const CALLS = 480;
const CONCURRENCY = 32;
const QUICK_MS = 200;
const SLOW_MS = 40_000;

/** A host's own model takes at least this long to write its first call. */
export const HOST_PAUSE_MS = 2000;

export const unprovable = (count: number) =>
  Array.from({ length: count }, (_item, index) => ({
    question: `Which city is the capital of the country on card ${index}?`,
  }));

const answered = ({ answers }: Batch) =>
  answers.filter(({ status }) => status === 'answered').length;

async function withModel(script: Script, concurrency: number, use: (rig: Rig) => Promise<Row>) {
  const stub = await startModelStub(script);
  try {
    return await withServer(use, {
      ...stub.environment(),
      QUAESTIO_LLM_CONCURRENCY: String(concurrency),
      QUAESTIO_MAX_RESULT_CHARS: '0',
    });
  } finally {
    await stub.close();
  }
}

/** The model needs two turns or more for the batch, and the host gives up after a minute. */
export const slowModel: Load = (scale) =>
  withModel({ ...ANSWER, delayMs: SLOW_MS }, 8, async ({ url, key }) => {
    const host = new Client({ name: 'bench', version: '1.0.0' });
    const requestInit = { headers: { authorization: `Bearer ${key}` } };
    await host.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
    const questions = unprovable(16 * scale);
    const heard = [performance.now()];
    const hear = () => void heard.push(performance.now());
    const { ms, result } = await timed(() =>
      host.callTool(
        { name: 'solve_questions_batch', arguments: { questions } },
        { onprogress: hear },
      ),
    );
    hear();
    await host.close();
    const silenceMs = Math.max(...heard.map((at, index) => at - (heard[index - 1] ?? at)));
    const count = answered(result.structuredContent as Batch);
    return {
      Seconds: ms / 1000,
      Figure: `${count} of ${questions.length} answered; longest silence ${(silenceMs / 1000).toFixed(1)} s`,
    };
  });

/** A new server's first call. A batch has a limit, so the larger load is ten batches in turn. */
export const firstBatch: Load = (scale) =>
  withModel({ ...ANSWER, delayMs: QUICK_MS }, CONCURRENCY, async ({ call }) => {
    const questions = unprovable(CALLS);
    await sleep(HOST_PAUSE_MS);
    const { ms } = await timed(async () => {
      for (let turn = 0; turn < scale; turn++) {
        const count = answered(await call<Batch>('solve_questions_batch', { questions }));
        if (count < CALLS) throw new Error(`Only ${count} questions were answered.`);
      }
    });
    const idealMs = ((CALLS * scale) / CONCURRENCY) * QUICK_MS;
    return { Seconds: ms / 1000, Figure: `${(ms / idealMs).toFixed(2)} × the model's own time` };
  });
