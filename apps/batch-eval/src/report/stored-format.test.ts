import { readFileSync } from 'node:fs';
import { workspace } from '../testing/workspace.js';
import { VERSION } from '../version.js';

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

test('a journal of format 1 resumes', async () => {
  const journal = fixture('journal-v1.jsonl').replace(
    /"version":"[^"]*"/,
    `"version":"${VERSION}"`,
  );
  const { report } = workspace({ journal, 'set.csv': fixture('set.csv') });
  // The latencies are those of the journal, so nothing was solved again.
  expect((await report('set.csv --journal journal --resume')).records).toMatchObject(records);
});
