import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();

test('a file opens in the editor with its keys, and is saved from there', async () => {
  const gift = '::a:: What is 6 × 7? {~36 =42}\n\n::b:: Half of 9? {#4.5}';
  const { path } = await owner.post('/import', { file: new File([gift], 'Week 2.gift') });
  expect((await site.of().forms.list()).count).toBe(0);
  expect((await owner.get(path)).html).toContain('value="Week 2"');
  await owner.post(path, { title: 'Week 2', save: '' });
  expect(
    (await site.of().forms.view({ slug: 'week-2', include_keys: true })).questions,
  ).toMatchObject([
    { type: 'single_choice', expected_answer: '42' },
    { type: 'number', expected_answer: 4.5 },
  ]);
});

test('a doubt stays on its question until it has been checked', async () => {
  const { path, text } = await owner.post('/import', { pasted: '1. Pick one.\nA) 2\nB) 2\nC) 3' });
  expect(text).toMatch(/repeats option.*I have checked this/);
  expect((await owner.post(path, { edit: 'checked:q1:' })).text).not.toContain('I have checked');
});

test("a common doubt is in the teacher's language", async () => {
  const latex =
    '\\documentclass{article}\\begin{document}1. Quanto é 2 + \\sout{3} 4?\\end{document}';
  const { path } = await owner.post('/import', { file: new File([latex], 'prova.tex') });
  const { text } = await owner.get(path, { 'accept-language': 'pt' });
  expect(text).toContain('Tem uma marcação que não foi entendida: \\sout. Já conferi');
});

test.each([
  ['nothing to ask', new File([''], 'empty.txt'), /No question was found|empty/],
  ['a broken PDF', new File(['%PDF-1.7 broken'], 'exam.pdf'), /PDF/],
])('a file with %s is refused, with the cause', async (_, file, cause) => {
  const { status, html } = await owner.post('/import', { file });
  expect(status).toBe(400);
  expect(html.slice(html.indexOf('role="alert"'), html.indexOf('class="drop"'))).toMatch(cause);
});
