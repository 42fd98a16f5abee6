import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from '../quaestio.js';

const folder = mkdtempSync(join(tmpdir(), 'quaestio-stores-'));
const settings = parseSettings({
  QUAESTIO_FORMS_PATH: folder,
  QUAESTIO_KNOWLEDGE_BASE_PATH: folder,
});
const quaestio = createQuaestio(settings, { jobs: 1 });
const { forms, materials } = quaestio.forUser({ name: 'ana', mayRunCode: false });
afterAll(async () => {
  await quaestio.close();
  rmSync(folder, { recursive: true, force: true });
});

test('a large material is stored by the pool, and a cancelled one leaves the earlier one', async () => {
  const book = (word, lines) => ({
    document_id: 'book',
    title: 'Book',
    content: `The ${word} is long.\n`.repeat(lines),
  });
  expect(await materials.add(book('river', 5000))).toMatchObject({ replaced: false });

  const cancelling = new AbortController();
  const onProgress = () => setTimeout(() => cancelling.abort(new Error('Cancelled')), 50);
  const replacing = materials.add(book('glacier', 1_000_000), {
    signal: cancelling.signal,
    onProgress,
  });
  await expect(replacing).rejects.toThrow('Cancelled');
  expect((await materials.search({ query: 'river' })).hits[0].document_id).toBe('book');
  await expect(materials.add({ ...book(), content: ' '.repeat(60_000) })).rejects.toMatchObject({
    field: 'content',
  });
}, 120_000);

test("a remote user's quiz is graded by the pool", async () => {
  const questions = [{ question: 'How much is left?', type: 'text', expected_answer: '3/4' }];
  const { slug } = await forms.save({ title: 'Quiz', questions });
  const { session_token } = await forms.answer({ slug });
  await forms.answer({ slug, session_token, question_id: 1, answer_value: '0.75' });
  expect((await forms.summarize({ session_token })).score).toMatchObject({ correct: 1 });
}, 120_000);
