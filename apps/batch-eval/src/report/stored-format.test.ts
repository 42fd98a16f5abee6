import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ReplyCache } from '../run/reply-cache.js';
import { workspace } from '../testing/workspace.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const { records } = JSON.parse(fixture('report-v1.json'));

test('a report of format 1 opens whole, and serves as a baseline', async () => {
  const { report } = workspace({
    'old.json': fixture('report-v1.json'),
    'set.csv': fixture('set.csv'),
  });
  expect((await report('merge old.json')).records).toMatchObject(records);
  expect((await report('set.csv --baseline old.json')).baseline).toMatchObject({
    compared: 2,
    regressed: [],
  });
});

test('a report of format 2, which counts absent answers and lists none, opens whole', async () => {
  const stored = fixture('report-v2.json');
  const { report } = workspace({ 'old.json': stored });
  expect(await report('merge old.json')).toMatchObject(JSON.parse(stored));
});

test('a journal of format 1 resumes', async () => {
  const { report } = workspace({
    journal: fixture('journal-v1.jsonl'),
    'set.csv': fixture('set.csv'),
  });
  // The latencies are those of the journal, so nothing was solved again.
  expect((await report('set.csv --journal journal --resume')).records).toMatchObject(records);
});

test('a journal from another release resumes, and says so', async () => {
  const journal = fixture('journal-v1.jsonl').replace('"version":"0.2.0"', '"version":"0.1.9"');
  const { run } = workspace({ journal, 'set.csv': fixture('set.csv') });
  const { stdout, stderr } = await run('set.csv --journal journal --resume --json');
  expect(JSON.parse(stdout).records).toMatchObject(records);
  expect(stderr).toContain('The journal is from Quaestio 0.1.9');
});

test('a cache of format 1 replays its reply', async () => {
  const cache = new ReplyCache(fileURLToPath(new URL('fixtures', import.meta.url)));
  const request = { method: 'POST', body: '{"model":"sample"}' };
  // No fetch can serve this scheme, so the reply can only be the stored one.
  const reply = await cache.fetchFor(1)('sample://provider/chat/completions', request);
  expect((await reply.json()).choices[0].message.content).toBe('{"answer":"42"}');
});

test('a cache of release 0.2.0 replays a story, though the request now asks for a set-up', async () => {
  const { report, path } = workspace({
    'set.csv':
      'question,answer\nA baker sulks after filling 7 trays with 12 buns each. How many buns did she bake?,84\n',
  });
  cpSync(new URL('fixtures/replies-v1', import.meta.url), path('replies/replies-v1'), {
    recursive: true,
  });
  // Nothing answers at this address, so the reply can only be the stored one.
  const settings = {
    QUAESTIO_LLM_BASE_URL: 'http://127.0.0.1:9/v1',
    QUAESTIO_LLM_MODEL: 'sample',
    QUAESTIO_LLM_API_KEY: 'none',
  };
  const {
    records: [record],
  } = await report('set.csv --cache replies', settings);
  expect(record).toMatchObject({ status: 'answered', answer: '84' });
});
