import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startModelStub } from '@quaestio/model-stub';
import { inScratchFolder } from '../../harness/scratch.js';
import { confinedTo } from '../../harness/served.js';
import type { SuiteOptions } from '../../harness/suite.js';
import { printTable, type Row } from '../../harness/table.js';
import { type Host, startHost } from './host.js';
import { ERRANDS } from './workload.js';

const READINGS = 10;
const USERS_AT_ONCE = 4;
/** One valid call in this many is first sent and cancelled, and one is first sent spoilt. */
const CANCEL_EVERY = 11;
const SPOIL_EVERY = 13;
const LONGEST_CANCEL_WAIT_MS = 7;
const MODEL_DELAY_MS = 5;

/** One reply that serves as an answer, a review, a follow-up, a transcription and a draft. */
const MODEL_REPLY = {
  answer: 'The Moon',
  status: 'supports',
  is_vague: false,
  title: 'Pesquisa',
  questions: [{ question: 'Qual é o seu nome?' }],
};

class Soak {
  readonly counts = { valid: 0, cancelled: 0, invalid: 0 };
  readonly toolsCalled = new Set<string>();
  private turn = 0;

  constructor(private readonly host: Host) {}

  get calls(): number {
    return this.counts.valid + this.counts.cancelled + this.counts.invalid;
  }

  async runUntil(calls: number): Promise<void> {
    const user = async () => {
      while (this.calls < calls) {
        const turn = ++this.turn;
        for (const { every, run } of ERRANDS) if (turn % every === 0) await run(this.call, turn);
      }
    };
    await Promise.all(Array.from({ length: USERS_AT_ONCE }, user));
  }

  private readonly call = async <Result>(name: string, args: object): Promise<Result> => {
    const count = ++this.counts.valid;
    const params = { name, arguments: args, _meta: { progressToken: count } };
    if (count % CANCEL_EVERY === 0) await this.cancel(params);
    if (count % SPOIL_EVERY === 0) await this.spoil(params);
    this.toolsCalled.add(name);
    const reply = await this.host.request('tools/call', params).reply;
    if (!reply?.result || reply.result.isError) throw new Error(JSON.stringify({ name, reply }));
    return reply.result.structuredContent as Result;
  };

  /** After a varying wait, so that it lands before, during and after the work. */
  private async cancel(params: object): Promise<void> {
    const waitMs = this.counts.cancelled++ % LONGEST_CANCEL_WAIT_MS;
    const { cancel } = this.host.request('tools/call', params);
    if (waitMs > 0) await sleep(waitMs);
    cancel();
  }

  private async spoil(params: object): Promise<void> {
    const count = this.counts.invalid++;
    const spoilt: [string, object][] = [
      ['tools/call', { name: 'solve_question', arguments: { question: { count } } }],
      ['tools/call', { name: 'ver_formulario', arguments: { slug: `missing-${count}` } }],
      ['tools/call', { name: 'parse_junit', arguments: { xml: `<testsuite><a${count}` } }],
      ['tools/call', { ...params, name: `no_tool_${count}` }],
      ['tools/call', { ...params, arguments: count }],
      [`no/method/${count}`, params],
    ];
    const request = spoilt[count % (spoilt.length + 1)];
    if (!request) return this.host.write(JSON.stringify(params).slice(0, -1));
    const reply = await this.host.request(...request).reply;
    if (!reply?.error && !reply?.result?.isError) throw new Error(`Not refused: ${request[0]}`);
  }
}

/** `soak [--calls N]` */
export async function run({ args }: SuiteOptions): Promise<void> {
  const options = { calls: { type: 'string', default: '20000' } } as const;
  const calls = Number(parseArgs({ args, options }).values.calls);
  const model = await startModelStub({ json: MODEL_REPLY, delayMs: MODEL_DELAY_MS });
  await inScratchFolder(async (folder) => {
    const host = await startHost({
      ...confinedTo(folder),
      ...model.environment('LLM'),
      ...model.environment('VERIFIER_LLM'),
    });
    try {
      await measure(host, calls);
    } finally {
      await Promise.all([host.close(), model.close()]);
    }
  });
}

async function measure(host: Host, calls: number): Promise<void> {
  const soak = new Soak(host);
  const rows: Row[] = [];
  for (let reading = 1; reading <= READINGS; reading++) {
    await soak.runUntil((reading * calls) / READINGS);
    const { heapUsed, external, rss, children } = await host.memory();
    rows.push({
      Calls: soak.calls,
      'Heap (MB)': heapUsed / 1e6,
      'External (MB)': external / 1e6,
      'Resident (MB)': rss / 1e6,
      'Child processes (MB)': children / 1e6,
    });
  }
  printTable('Memory after garbage collection', rows);

  const tools = (await host.request('tools/list').reply)?.result?.tools ?? [];
  const missed = tools.map(({ name }) => name).filter((name) => !soak.toolsCalled.has(name));
  const { lines, strays, stderr } = host.output;
  printTable('Calls and output', [
    {
      Tools: `${tools.length - missed.length} of ${tools.length}`,
      Valid: soak.counts.valid,
      Cancelled: soak.counts.cancelled,
      Invalid: soak.counts.invalid,
      'Lines of stdout': lines,
      'Not protocol': strays.length,
      'Lines of stderr': stderr.length,
    },
  ]);
  for (const line of [...strays, ...stderr].slice(0, 20)) console.error(line);
  if (missed.length > 0) console.error(`No errand calls ${missed.join(', ')}.`);
  if (strays.length > 0 || missed.length > 0) process.exitCode = 1;
}
