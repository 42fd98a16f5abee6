import { setTimeout as sleep } from 'node:timers/promises';
import { mapBatch } from './batch.js';

test('keeps the order, bounds the concurrency and reports progress', async () => {
  let open = 0;
  let peak = 0;
  const progress = [];
  async function work(ms) {
    peak = Math.max(peak, ++open);
    await sleep(ms);
    open -= 1;
    return ms;
  }
  const results = await mapBatch([30, 1, 20, 2], 2, work, {
    onProgress: ({ done }) => progress.push(done),
  });
  expect({ results, peak, progress }).toEqual({
    results: [30, 1, 20, 2],
    peak: 2,
    progress: [1, 2, 3, 4],
  });
});

test('work that never waits still lets a timer fire and cancel it', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort('stop'), 1);
  async function spin() {
    for (const end = performance.now() + 1; performance.now() < end;);
  }
  await expect(mapBatch(Array(2000).fill(0), 8, spin, { signal: controller.signal })).rejects.toBe(
    'stop',
  );
});
