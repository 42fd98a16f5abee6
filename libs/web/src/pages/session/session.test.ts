import { sit } from '../../testing/forms.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const { forms } = site.of();

const { slug } = await forms.save({
  language: 'en',
  questions: [
    { question: 'Area?', type: 'number' },
    { question: 'Work?', type: 'file', allowed_extensions: ['png', 'html', 'svg'] },
  ],
});
const withFile = (attachment_name) =>
  sit(forms, slug, 'Ana', [
    '9π',
    { attachment_name, attachment_base64: btoa('<script>'), attachment_mime: 'text/html' },
  ]);

test('shows what was typed beside what was read, and the log', async () => {
  const { text } = await owner.get((await withFile('a.png')).path);
  expect(text).toMatch(/9 π · Read as 28\.274/);
  expect(text).toMatch(/Log.*Started.*Answered.*Finished/);
});

test.each([
  ['photo.PNG', 'image/png', 'inline'],
  ['page.html', 'application/octet-stream', 'attachment'],
  ['drawing.svg', 'application/octet-stream', 'attachment'],
])('the upload %s is served as %s, and cannot run', async (name, type, disposition) => {
  const { headers, html } = await owner.get(`${(await withFile(name)).path}/files/2?view`);
  expect(html).toBe('<script>');
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': type,
    'content-disposition': expect.stringMatching(`^${disposition}`),
    'content-security-policy': expect.stringMatching(/^sandbox, default-src 'none'/),
    'x-content-type-options': 'nosniff',
  });
});

test('a deleted session is gone with its file', async () => {
  const { path } = await withFile('a.png');
  await owner.post(`${path}/delete`);
  expect((await owner.get(path)).status).toBe(404);
  expect((await owner.get(`${path}/files/2`)).status).toBe(404);
});

describe('of a quiz that is answered out of order', () => {
  let teachers, pupils;
  beforeAll(async () => {
    const quiz = await forms.save({
      language: 'pt',
      questions: [
        { question: 'Fatore $x^2 - 4$.', type: 'math', expected_answer: '(x-2)(x+2)' },
        { question: 'Independência?', type: 'date', expected_answer: '1822-09-07' },
        { question: 'Quanto é 2^10?', type: 'number', expected_answer: 1024 },
        { question: 'Resolva 2x + 1 = 7.', type: 'working' },
      ],
    });
    await forms.configure({ slug: quiz.slug, show_after: 'answers' });
    const page = `/f/${(await forms.publish(quiz.slug)).public_slug}`;
    const pupil = site.visitor();
    await pupil.get(page);
    await pupil.post(`${page}/start`, { name: 'Ana' });
    for (const [question, answer] of [
      [4, '2x = 8'],
      [3, 'abc'],
      [3, '1000'],
      [1, '-4 + x^2'],
    ]) {
      await pupil.post(`${page}/answers`, { question, answer });
    }
    await pupil.post(`${page}/hand-in`);
    const [{ session_id }] = (await forms.listSessions({ slug: quiz.slug })).sessions;
    const portuguese = { 'accept-language': 'pt' };
    teachers = (await owner.get(`/forms/${quiz.slug}/results/${session_id}`, portuguese)).text;
    pupils = (await pupil.get(`${page}?lang=es`)).text;
  });

  test('the teacher sees every question, in order', () => {
    expect(teachers).toMatch(/1 Fatore.*2 Independência\? Sem resposta.*3 Quanto é.*4 Resolva/);
  });

  test("the grader's reasons and the log are in the reader's language", () => {
    expect(teachers).toMatch(/não está escrito como.*erro está na linha 1.*que não foi aceita/);
    expect(teachers).not.toMatch(/The values differ|answer_invalid/);
    expect(pupils).toContain('El valor es correcto, pero no está escrito como');
  });

  test('a number or a date is shown so that it has one reading', () => {
    expect(teachers).toContain('Resposta certa 1024');
    expect(pupils).toContain('7 de septiembre de 1822');
  });
});
