import { readFileSync } from 'node:fs';
import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { freePort, startCluster, startRedis } from '../testing/redis.js';
import {
  knowsRooms,
  model,
  roomOf,
  rooms,
  timeless,
  until,
  workspace,
} from '../testing/workspace.js';

let redis;
beforeEach(async () => (redis = await startRedis(await freePort())));
afterEach(() => redis.stop());

async function storedJobs(prefix = '{quaestio-v1}') {
  const keys = await redis.command('KEYS', `${prefix}:quaestio:*-*`);
  return keys.filter((key) => !key.endsWith('stalled-check'));
}

test('with a worker killed mid-run, every question counts once and the report is that of a local run', async () => {
  let isHanging = true;
  const stub = await model((request) =>
    isHanging && roomOf(request) > 10 ? { fault: 'hang' } : knowsRooms(request),
  );
  const environment = { ...stub.environment(), QUAESTIO_LLM_CONCURRENCY: '4' };
  const { start, report } = workspace({ 'set.csv': rooms(30) });
  const victim = start(`worker --queue ${redis.url}`, environment);
  const queued = report(`set.csv --repeat 2 --queue ${redis.url}`, environment);
  await until(() => stub.requests.length === 14);
  victim.child.kill('SIGKILL');
  isHanging = false;
  start(`worker --queue ${redis.url}`, environment);
  start(`worker --queue ${redis.url}`, environment);

  expect((await queued).summary).toMatchObject({ total: 60, correct: 60 });
  expect(stub.requests).toHaveLength(60 + 4);
  expect(await storedJobs()).toEqual([]);
  expect(timeless(await queued)).toEqual(timeless(await report('set.csv --repeat 2', environment)));
});

test('a run that was killed collects what the workers did meanwhile, and needs no key itself', async () => {
  const stub = await model(knowsRooms);
  const { start, report } = workspace({ 'set.csv': rooms(20) });
  const first = start(`set.csv --queue ${redis.url}`);
  await until(() => first.output.stderr.includes('Waiting for a worker'));
  while ((await storedJobs()).length < 20);
  first.child.kill('SIGKILL');
  const worker = start(`worker --queue ${redis.url}`, stub.environment());
  await until(() => stub.requests.length === 20);

  const { summary, run } = await report(`set.csv --queue ${redis.url} --resume`);
  expect(summary.correct).toBe(20);
  expect(run.configuration.QUAESTIO_LLM_MODEL).toBe('llm');
  expect(stub.requests).toHaveLength(20);
  worker.child.kill('SIGTERM');
  expect((await worker.ended).code).toBe(0);
});

test('a run outlives a Redis that restarts empty', async () => {
  const stub = await model(knowsRooms);
  const { start } = workspace({ 'set.csv': rooms(5) });
  const { ended } = start(`set.csv --queue ${redis.url}`);
  while ((await storedJobs()).length < 5);
  await redis.stop();
  redis = await startRedis(redis.port);
  start(`worker --queue ${redis.url}`, stub.environment());
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('5 of 5 correct') });
});

test.each([
  ['from the start', 0],
  ['once its questions are queued', 5],
])(
  'a Redis that is full %s stops the run with a message, and it resumes',
  async (_when, queued) => {
    const stub = await model(knowsRooms);
    const { start, report } = workspace({ 'set.csv': rooms(5) });
    const fill = () => redis.command('CONFIG', 'SET', 'maxmemory', 1);
    if (queued === 0) await fill();
    const { ended } = start(`set.csv --queue ${redis.url}`);
    while ((await storedJobs()).length < queued);
    await fill();
    const worker = start(`worker --queue ${redis.url}`, stub.environment());
    const { code, stderr } = await ended;
    expect(code).toBe(2);
    expect(stderr).toMatch(/Redis is full.*--resume\n$/);
    await until(() => worker.output.stderr.includes('Redis is full'));

    await redis.command('CONFIG', 'SET', 'maxmemory', 0);
    expect((await report(`set.csv --queue ${redis.url} --resume`)).summary.correct).toBe(5);
    expect(stub.requests).toHaveLength(5);
  },
);

test('a run goes through a cluster, by any of its nodes', async () => {
  const cluster = await startCluster();
  try {
    const stub = await model(knowsRooms);
    const { start, report } = workspace({ 'set.csv': rooms(5) });
    const worker = start(`worker --queue ${cluster.url}`, stub.environment());
    expect((await report(`set.csv --queue ${cluster.url}`)).summary.correct).toBe(5);
    expect(worker.output.stderr).not.toContain('refused');
  } finally {
    await cluster.stop();
  }
});

describe('beside release 0.2.0', () => {
  const fixture = (name) =>
    readFileSync(new URL(`../report/fixtures/${name}`, import.meta.url), 'utf8');
  const [header, ...lines] = fixture('journal-v1.jsonl').trim().split('\n');
  const { run_id, run } = JSON.parse(header);
  const results = lines.map((line) => JSON.parse(line).result);
  const { records } = JSON.parse(fixture('report-v1.json'));

  /** A worker on the old prefix, which replies with the sample's results. */
  async function oldWorker() {
    const connection = new Redis(redis.url, { maxRetriesPerRequest: null });
    const options = { connection, prefix: 'quaestio-v1' };
    const reply = async ({ data }) => ({
      result: results[data.position],
      configuration: run.configuration,
    });
    const worker = new Worker('quaestio', reply, options);
    await worker.waitUntilReady();
    const queue = new Queue('quaestio', options);
    const close = () =>
      Promise.all([worker.close(), queue.close()]).then(() => connection.disconnect());
    return { queue, close };
  }

  test('its run resumes, with what its workers finished', async () => {
    const { queue, close } = await oldWorker();
    for (const position of results.keys())
      await queue.add('solve', { position }, { jobId: `${run_id}-${position}-1` });
    while ((await queue.getCompletedCount()) < results.length);
    await close();
    const { report } = workspace({ journal: `${header}\n`, 'set.csv': fixture('set.csv') });
    const resumed = await report(`set.csv --queue ${redis.url} --journal journal --resume`);
    expect(resumed.records).toMatchObject(records);
    expect(await storedJobs('quaestio-v1')).toEqual([]);
  });

  test('its workers serve a new run', async () => {
    const { close } = await oldWorker();
    const { report } = workspace({ 'set.csv': fixture('set.csv') });
    const served = await report(`set.csv --queue ${redis.url}`).finally(close);
    expect(served.records).toMatchObject(records);
  });
});

test('refuses a worker with another model', async () => {
  const stub = await model(knowsRooms);
  const { start, run } = workspace({ 'set.csv': rooms(3) });
  start(`worker --queue ${redis.url}`, stub.environment('LLM', 'other'));
  expect(await run(`set.csv --queue ${redis.url}`, stub.environment())).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('QUAESTIO_LLM_MODEL'),
  });
});

test('says so when Redis is down, without its password', async () => {
  await redis.stop();
  const url = redis.url.replace('//', '//user:hidden@');
  const { code, stderr } = await workspace({ 'set.csv': rooms(1) }).run(`set.csv --queue ${url}`);
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringContaining('cannot use Redis'),
  });
  expect(stderr).not.toContain('hidden');
});

test('a worker solves a job of format 1', async () => {
  const sample = new URL('../report/fixtures/queue-job-v1.json', import.meta.url);
  const connection = new Redis(redis.url);
  const queue = new Queue('quaestio', { connection, prefix: 'quaestio-v1' });
  const { id } = await queue.add('question', JSON.parse(readFileSync(sample, 'utf8')));
  workspace().start(`worker --queue ${redis.url}`);
  while (!['completed', 'failed'].includes(await queue.getJobState(id)));
  const { returnvalue } = await queue.getJob(id);
  await queue.close();
  connection.disconnect();
  expect(returnvalue.result).toMatchObject({ status: 'verified', answer: '42', correct: true });
});

test("a worker asks the run's own prompt", async () => {
  const stub = await model((request) => `It is ${roomOf(request)}.`);
  const { start, report } = workspace({
    'set.csv': rooms(3),
    'prompt.txt': 'Be brief. {{question}}',
  });
  start(`worker --queue ${redis.url}`, stub.environment());
  const { summary, run } = await report(`set.csv --prompt prompt.txt --queue ${redis.url}`);
  expect([summary.correct, run.configuration.prompt]).toEqual([3, expect.any(String)]);
  expect(stub.requests.map(({ user }) => user.slice(0, 9))).toEqual(Array(3).fill('Be brief.'));
});
