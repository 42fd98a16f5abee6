import { setImmediate as tick } from 'node:timers/promises';
import { Queue } from './queue.js';

test('jobs start in order, a few at once, and a failure frees its lane', async () => {
  const queue = new Queue(2);
  const started = [];
  let running = 0;
  let most = 0;
  const job = async (index) => {
    started.push(index);
    most = Math.max(most, ++running);
    await tick();
    running--;
    if (index < 2) throw new Error('failed');
  };
  await Promise.allSettled([0, 1, 2, 3, 4].map((index) => queue.run(() => job(index))));
  expect([started, most]).toEqual([[0, 1, 2, 3, 4], 2]);
});

test('a job that gives up waiting never starts', async () => {
  const queue = new Queue(1);
  const started = [];
  const waiting = new AbortController();
  const jobs = [undefined, waiting.signal, undefined].map((signal, index) =>
    queue.run(async () => started.push(index), signal),
  );
  waiting.abort();
  await Promise.allSettled(jobs);
  expect(started).toEqual([0, 2]);
});
