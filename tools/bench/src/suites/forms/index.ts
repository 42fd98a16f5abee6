import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { SavedForm, SessionSummary, Turn } from '@quaestio/contracts';
import { build } from 'esbuild';
import { inScratchFolder } from '../../harness/scratch.js';
import { confinedTo, createKey, serve, type Served, serveQuaestio } from '../../harness/served.js';
import { printTable, type Row } from '../../harness/table.js';
import { interleave, median, percentile } from '../../harness/timing.js';
import { type Call, callerOf, type Version, VERSIONS } from './caller.js';
import { surveyOf } from './survey.js';

const RESPONDENTS = 50;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 20;
const QUESTIONS = surveyOf(0).map(({ question }) => question);

export async function run(): Promise<void> {
  const rows: Row[] = [];
  for (const version of VERSIONS) {
    await inScratchFolder(async (folder) => void rows.push(...(await compare(folder, version))));
  }
  printTable(
    `${RESPONDENTS} respondents at once, who never pause: ${ROUNDS} rounds of ${QUESTIONS.length} questions`,
    rows,
  );
}

async function compare(folder: string, version: Version): Promise<Row[]> {
  // They ask faster than any person, and than the default rate allows.
  const environment = { ...confinedTo(folder), QUAESTIO_HTTP_REQUESTS_PER_MINUTE: '1000000' };
  const key = createKey(environment);
  let ours = await serveQuaestio(environment);
  const bare = await serveBare(folder);
  try {
    const [call, greet] = [callerOf(ours.url, key, version), callerOf(bare.url, key, version)];
    const form = { title: 'Pesquisa', language: 'pt', questions: QUESTIONS };
    const { slug } = await call<SavedForm>('crear_formulario', form);
    const tokens: string[] = [];
    let respondents = 0;
    const contenders = {
      ours: () =>
        round(call, async (timedCall) => {
          const respondent = respondents++;
          tokens[respondent] = await respond(timedCall, slug, respondent);
        }),
      bare: () =>
        round(greet, async (timedCall) => {
          for (let turn = 0; turn <= QUESTIONS.length; turn++) await timedCall('greet', {});
        }),
    };
    const cold = await interleave(WARM_UP_ROUNDS, contenders);
    const warm = await interleave(ROUNDS, contenders);

    await ours.kill();
    ours = await serveQuaestio(environment);
    const lost = await countLost(callerOf(ours.url, key, version), tokens);
    if (lost > 0) process.exitCode = 1;
    const answers = { Answers: tokens.length * QUESTIONS.length, 'Lost after SIGKILL': lost };
    return [
      { Server: 'Quaestio', MCP: version, ...latency(warm.ours, cold.ours), ...answers },
      { Server: 'Bare server', MCP: version, ...latency(warm.bare, cold.bare) },
    ];
  } finally {
    await Promise.all([ours.kill(), bare.kill()]);
  }
}

async function serveBare(folder: string): Promise<Served> {
  const outfile = join(folder, 'bare-http-server.mjs');
  const entryPoints = [fileURLToPath(new URL('bare-http-server.ts', import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' });
  return serve([outfile], {});
}

/** Sets every respondent off at once, and gives the time of each of their calls. */
async function round(call: Call, respondent: (call: Call) => Promise<void>): Promise<number[]> {
  const times: number[] = [];
  async function timedCall<Result>(name: string, args: object): Promise<Result> {
    const start = performance.now();
    const result = await call<Result>(name, args);
    times.push(performance.now() - start);
    return result;
  }
  await Promise.all(Array.from({ length: RESPONDENTS }, () => respondent(timedCall)));
  return times;
}

async function respond(call: Call, slug: string, respondent: number): Promise<string> {
  let turn = await call<Turn>('responder_pregunta', { slug });
  const { session_token } = turn;
  for (const { typed: answer_value } of surveyOf(respondent)) {
    const question_id = turn.next_question?.question_id;
    turn = await call('responder_pregunta', { slug, session_token, question_id, answer_value });
    if (!turn.accepted) throw new Error(`"${answer_value}" was refused: ${turn.error?.message}`);
  }
  return session_token;
}

/** The answers that are missing from the store, or are not what their respondent gave. */
async function countLost(call: Call, tokens: string[]): Promise<number> {
  let lost = 0;
  for (const [respondent, session_token] of tokens.entries()) {
    const { answers } = await call<SessionSummary>('resumen_sesion', { session_token });
    lost += surveyOf(respondent).filter(
      ({ value }, index) => !isDeepStrictEqual(answers[index]?.value, value),
    ).length;
  }
  return lost;
}

function latency(rounds: number[][], [firstRound = []]: number[][]): Row {
  const times = rounds.flat();
  return {
    'Median (ms)': median(times),
    'p95 (ms)': percentile(times, 95),
    'p99 (ms)': percentile(times, 99),
    'p95, first round (ms)': percentile(firstRound, 95),
  };
}
