import { isInputError } from '@quaestio/contracts';
import { asUser, Pool } from './index.js';

const beside = new URL('testing/test-process.ts', import.meta.url).href;
const pool = new Pool({ beside, entry: 'test-process', lanes: 1 });

test('a job runs in another process, which is kept, and bytes cross whole', async () => {
  const pid = await pool.run('pid', []);
  expect(pid).not.toBe(process.pid);
  expect([...(await pool.run('echo', [Uint8Array.of(0, 255)]))]).toEqual([0, 255]);
  expect(await pool.run('pid', [])).toBe(pid);
});

test('invalid input stays invalid input', async () => {
  const error = await pool.run('refuse', []).catch((reason) => reason);
  expect([isInputError(error), error.message]).toEqual([true, 'text: is empty']);
});

test('a crash, a time limit and a cancellation each cost one job, and not those behind it', async () => {
  const cancelling = new AbortController();
  const outcomes = [
    pool.run('crash', []),
    pool.run('spin', [], { seconds: 0.5 }),
    pool.run('echo', ['never'], { signal: cancelling.signal }),
    pool.run('echo', ['served']),
  ].map((job) => job.catch(({ message }) => message));
  cancelling.abort(new Error('enough'));
  expect(await Promise.all(outcomes)).toEqual([
    expect.stringContaining('crashed'),
    'it took over 0.5 s',
    'enough',
    'served',
  ]);
});

test("one user's queue does not hold up another's job", async () => {
  const cancelling = new AbortController();
  const { signal } = cancelling;
  const queued = asUser('ana', () => [1, 2, 3].map(() => pool.run('spin', [], { signal })));
  expect(await asUser('rui', () => pool.run('echo', ['served']))).toBe('served');
  cancelling.abort(new Error('enough'));
  for (const job of await Promise.allSettled(queued)) expect(job.reason.message).toBe('enough');
});
