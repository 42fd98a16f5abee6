import { completion } from '@quaestio/model-stub';
import { knowsRooms, model, rooms, says, workspace } from '../testing/workspace.js';
import { ReplyCache } from './reply-cache.js';

test('is off unless asked for', async () => {
  const stub = await model(knowsRooms);
  const { run } = workspace({ 'set.csv': rooms(1) });
  await run('set.csv', stub.environment());
  await run('set.csv', stub.environment());
  expect(stub.requests).toHaveLength(2);
});

test('replays each repeat as itself', async () => {
  const stub = await model([says(1), says(7), says(8)]);
  const { report } = workspace({ 'set.csv': rooms(1) });
  const answers = async (repeats) => {
    const { records } = await report(
      `set.csv --cache replies --repeat ${repeats}`,
      stub.environment(),
    );
    return records.map(({ answer }) => answer);
  };
  expect(await answers(2)).toEqual(['1', '7']);
  expect(await answers(3)).toEqual(['1', '7', '8']);
  expect(stub.requests).toHaveLength(3);
});

test.each([
  ['a reply', says(1), 1],
  ['an HTTP error', says(1, { status: 500 }), 2],
  ['an error inside a 200', { body: { error: { message: 'overloaded' } } }, 2],
  ['an empty reply', { body: completion('') }, 2],
  ['a reply that was cut off', { body: completion('{"a": {}', 'length') }, 2],
  ['a refusal in prose', 'I cannot help with that.', 2],
])('for %s, two calls make the right number of requests', async (_name, reply, requests) => {
  const stub = await model(reply);
  const send = new ReplyCache(workspace().path('replies')).fetchFor(1);
  const call = async () => (await send(stub.baseUrl, { method: 'POST', body: '{}' })).text();
  expect(await call()).toBe(await call());
  expect(stub.requests).toHaveLength(requests);
});
