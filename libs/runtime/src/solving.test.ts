import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from './quaestio.js';

const folder = mkdtempSync(join(tmpdir(), 'quaestio-solving-'));
const settings = { ...parseSettings({}), knowledgeBasePath: folder };
const [here, pooled] = [createQuaestio(settings), createQuaestio(settings, { jobs: 1 })];
afterAll(async () => {
  await Promise.all([here.close(), pooled.close()]);
  rmSync(folder, { recursive: true });
});

const sums = (count) =>
  Array.from({ length: count }, (_sum, at) => ({ question: `${at} + 2`, expected_answer: '5' }));
const untimed = ({ answers, ...tally }) => ({
  ...tally,
  answers: answers.map(({ trace, ...answer }) => answer),
});

test('a batch gives the same answers in other processes, with its passages and its progress', async () => {
  await here.materials.add({
    document_id: 'leaves',
    title: 'Leaves',
    content: 'Photosynthesis happens in the chloroplasts of plants.',
  });
  const questions = [...sums(20), { question: 'Where does photosynthesis happen?' }, null];
  const progress = [];
  const batch = await pooled.solveBatch(questions, {
    onProgress: ({ done }) => progress.push(done),
  });
  expect(untimed(batch)).toEqual(untimed(await here.solveBatch(questions)));
  expect(batch).toMatchObject({ verified: 20, correct: 1, failed: 1 });
  expect(batch.answers[20].passages).toHaveLength(1);
  expect(progress).toEqual(questions.map((_question, at) => at + 1));
}, 60_000);

test('invalid input names its field from another process too', async () => {
  await expect(pooled.practice({ question: ' ' })).rejects.toMatchObject({ field: 'question' });
}, 60_000);

test('a batch in other processes can be cancelled', async () => {
  const cancelling = new AbortController();
  const onProgress = () => cancelling.abort(new Error('enough'));
  const batch = pooled.solveBatch(sums(500), { signal: cancelling.signal, onProgress });
  await expect(batch).rejects.toThrow('enough');
}, 60_000);
