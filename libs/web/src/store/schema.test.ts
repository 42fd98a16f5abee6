import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toQuestions } from '../drafts/to-questions.js';
import { Drafts } from './drafts.js';
import { Passes } from './passes.js';
import { openWebDatabase } from './schema.js';

const folder = mkdtempSync(join(tmpdir(), 'quaestio-web-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a store of format 1 opens, with its sign-in and its draft', async () => {
  const path = join(folder, 'web.db');
  copyFileSync(new URL('fixtures/format-1.db', import.meta.url), path);
  const database = await openWebDatabase(path);
  expect(new Passes(database).holderOf('sign_in', 'sample')).toBe('ana');
  const [{ draft }] = new Drafts(database, 'ana').list();
  expect(toQuestions(draft.cards)).toMatchObject([
    { question: 'Quanto é 9/8?', expected_answer: 1.125 },
    { options: ['a', 'b'], expected_answer: 'b', depends_on: { question_id: 1, min: 1 } },
  ]);
  database.close();
});
