import { createSandbox } from '../index.js';
import { freeHost, standInEngine } from '../testing/stand-in-engine.js';

const HELLO = { language: 'py', code: 'print(1)' };

test.each([
  [{ language: 'ruby' }, 'unsupported', /python and javascript/],
  [{ code: ' ' }, 'invalid', /empty/],
  [{ code: 'é'.repeat(16_001) }, 'invalid', /32002 bytes.*32000/],
  [{ stdin: 'a'.repeat(2 ** 23 + 1) }, 'invalid', /^stdin has/],
])('request %# is refused before any engine is asked', async (change, status, warning) => {
  const { host, requests } = await standInEngine();
  const run = await createSandbox({ dockerHost: host }).run({ ...HELLO, ...change });
  expect(run).toMatchObject({ status, warnings: [expect.stringMatching(warning)] });
  expect(requests).toEqual([]);
});

test('a time limit out of range is an input error', async () => {
  const run = createSandbox().run({ ...HELLO, timeout_seconds: 16 });
  await expect(run).rejects.toThrow(/timeout_seconds: must be from 1 to 15/);
});

test('an engine that starts later is found, and its missing image is never pulled', async () => {
  const dockerHost = freeHost();
  const sandbox = createSandbox({ dockerHost });
  expect(await sandbox.run(HELLO)).toMatchObject({
    status: 'unavailable',
    warnings: [expect.stringContaining('No Docker engine is listening')],
  });

  const { requests } = await standInEngine({}, dockerHost);
  expect(await sandbox.run(HELLO)).toMatchObject({
    status: 'unavailable',
    warnings: [expect.stringContaining('docker pull python:3.12-slim')],
  });
  await sandbox.close();
  expect(requests.filter((request) => !request.startsWith('GET'))).toEqual([]);
});
