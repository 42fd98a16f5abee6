import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  knowsRooms,
  model,
  roomOf,
  rooms,
  says,
  timeless,
  until,
  workspace,
} from '../testing/workspace.js';

const ONE_AT_A_TIME = { QUAESTIO_LLM_CONCURRENCY: '1' };

test('after SIGKILL, only the request that was never answered is made again', async () => {
  const stub = await model((request) =>
    stub.requests.length === 4 ? { fault: 'hang' } : knowsRooms(request),
  );
  const environment = { ...stub.environment(), ...ONE_AT_A_TIME };
  const { start, report, path } = workspace({ 'set.csv': rooms(6) });
  const { child, ended } = start('set.csv --journal run.jsonl', environment);
  await until(() => stub.requests.length === 4);
  child.kill('SIGKILL');
  await ended;
  appendFileSync(path('run.jsonl'), '{"position":3,"rep');

  const resumed = await report('set.csv --journal run.jsonl --resume', environment);
  await report('set.csv --journal run.jsonl --resume', environment);
  expect(stub.requests.map(roomOf)).toEqual([1, 2, 3, 4, 4, 5, 6]);
  expect(timeless(resumed)).toEqual(timeless(await report('set.csv', environment)));
});

test('Ctrl-C waits for the reply that is under way', async () => {
  const stub = await model(async (request) => {
    if (stub.requests.length === 2) {
      running.child.kill('SIGINT');
      await until(() => running.output.stderr.includes('Stopping'));
    }
    return knowsRooms(request);
  });
  const environment = { ...stub.environment(), ...ONE_AT_A_TIME };
  const { start, report } = workspace({ 'set.csv': rooms(4) });
  const running = start('set.csv', environment);
  expect(await running.ended).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('2 of 4 answers'),
  });
  expect((await report('set.csv --resume', environment)).summary.correct).toBe(4);
  expect(stub.requests.map(roomOf)).toEqual([1, 2, 3, 4]);
});

test('a second Ctrl-C stops at once, and the reply that a question already had is kept', async () => {
  const solver = await model(knowsRooms);
  const reviewer = await model([
    { fault: 'hang' },
    { json: { status: 'supports', confidence: 0.9, reason: 'Yes.' } },
  ]);
  const environment = { ...solver.environment(), ...reviewer.environment('VERIFIER_LLM') };
  const { start, report } = workspace({ 'set.csv': rooms(1) });
  const { child, output, ended } = start('set.csv', environment);
  await until(() => reviewer.requests.length === 1);
  child.kill('SIGINT');
  await until(() => output.stderr.includes('Stopping'));
  await sleep(300);
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
  expect((await report('set.csv --resume', environment)).summary.correct).toBe(1);
  expect(solver.requests).toHaveLength(1);
});

test('asks again what a provider failed to answer', async () => {
  const stub = await model([says(1), { status: 401 }, says(2)]);
  const environment = { ...stub.environment(), ...ONE_AT_A_TIME };
  const { report } = workspace({ 'set.csv': rooms(2) });
  expect((await report('set.csv', environment)).summary.provider_failures).toBe(1);
  expect((await report('set.csv --resume', environment)).summary.correct).toBe(2);
  expect(stub.requests).toHaveLength(3);
});

test('refuses a changed dataset or configuration, and stores no secret', async () => {
  const stub = await model(knowsRooms);
  const environment = { ...stub.environment(), QUAESTIO_LLM_API_KEY: 'very-secret-key' };
  const { run, write } = workspace({ 'set.csv': rooms(2) });
  const refusal = (cause) => ({ code: 2, stderr: expect.stringContaining(cause) });
  expect((await run('set.csv --json', environment)).stdout).not.toMatch(/very-secret|127\.0\.0\.1/);

  expect(
    await run('set.csv --resume', { ...environment, QUAESTIO_LLM_MODEL: 'other' }),
  ).toMatchObject(refusal('QUAESTIO_LLM_MODEL'));
  expect(await run('set.csv --resume --repeat 2', environment)).toMatchObject(
    refusal('--repeat changed'),
  );
  write('set.csv', rooms(3));
  expect(await run('set.csv --resume', environment)).toMatchObject(refusal('the dataset'));
  expect(stub.requests).toHaveLength(2);
});
