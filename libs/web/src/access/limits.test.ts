import { jest } from '@jest/globals';
import { Hono } from 'hono';
import { limitAtOnce, limitRate } from './limits.js';

test('a rate is counted for each address, and starts again after a minute', async () => {
  const app = new Hono().get('/', limitRate(2), (visit) => visit.text(''));
  const from = async (address) => (await app.request('/', {}, { address })).status;
  expect([await from('a'), await from('a'), await from('a'), await from('b')]).toEqual([
    200, 200, 429, 200,
  ]);
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  expect(await from('a')).toBe(200);
  clock.mockRestore();
});

test('only so many requests are under way at once', async () => {
  const app = new Hono().get('/', limitAtOnce(2), async (visit) => visit.text(''));
  const status = async () => (await app.request('/')).status;
  expect(await Promise.all([status(), status(), status()])).toEqual([200, 200, 429]);
  expect(await status()).toBe(200);
});
