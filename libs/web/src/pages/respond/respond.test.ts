import { startModelStub } from '@quaestio/model-stub';
import { createSite } from '../../testing/site.js';

const site = await createSite({ QUAESTIO_ATTACHMENT_MAX_KB: '1' });
const SCRIPT = { accept: 'application/json' };
const SUM = { question: 'Seven eights?', type: 'number', expected_answer: 56 };

async function published(questions, rules = {}, within = site) {
  const { forms } = within.of();
  const { slug } = await forms.save({ title: 'Quiz', questions, ...rules });
  const path = `/f/${(await forms.publish(slug)).public_slug}`;
  const reports = async () =>
    Promise.all((await forms.listSessions({ slug })).sessions.map((each) => forms.report(each)));
  async function begin(name = 'Bia') {
    const pupil = within.visitor();
    await pupil.get(path);
    const first = await pupil.post(`${path}/start`, { name });
    const post = (action, fields, headers) => pupil.post(`${path}/${action}`, fields, headers);
    return { first, post, page: () => pupil.get(path) };
  }
  return { forms, slug, path, begin, reports };
}

test('a private form looks like none, and a test link opens it', async () => {
  const { forms, slug, path } = await published([SUM]);
  await forms.unpublish(slug);
  const [hidden, none] = await Promise.all([path, '/f/none'].map(site.visitor().get));
  expect([hidden.status, hidden.text]).toEqual([404, none.text]);
  const { token } = await forms.startTest(slug);
  expect((await site.visitor().get(`${path}?t=${token}`)).text).toMatch(
    /This is a test.*Seven eights/,
  );
});

test('looking starts nothing, the page may be framed, and its cookie is for that form alone', async () => {
  const { path, reports } = await published([SUM]);
  const { headers, text } = await site.visitor().get(path);
  expect(text).not.toContain('Seven eights');
  expect(headers.get('content-security-policy')).toContain('frame-ancestors *');
  expect(headers.get('set-cookie')).toMatch(new RegExp(`Path=${path}; HttpOnly; SameSite=Lax`));
  expect(await reports()).toEqual([]);
});

test("a link's token is not adopted, and another site cannot answer for a pupil", async () => {
  const { path, begin } = await published([SUM]);
  const planted = 'p'.repeat(32);
  expect((await site.visitor().get(`${path}?t=${planted}`)).html).not.toContain(
    `value="${planted}"`,
  );
  const foreign = { origin: 'http://other.example', 'sec-fetch-site': 'cross-site' };
  expect((await (await begin()).post('hand-in', {}, foreign)).status).toBe(403);
});

test('every response is the same whatever the key is, until the owner shows the marks', async () => {
  async function responses(expected_answer) {
    const { path, begin, forms, slug } = await published([{ ...SUM, expected_answer }], {
      show_after: 'answers',
      show_when: 'closed',
    });
    const { first, post, page } = await begin();
    const answer = { question: '1', answer: '56' };
    const early = [
      first,
      await post('read-as', answer),
      await post('answers', answer, SCRIPT),
      await page(),
      await post('hand-in', {}, SCRIPT),
      await page(),
    ];
    await forms.close(slug);
    const plain = ({ html }) =>
      html.replaceAll(path, '').replace(/data-drafts="[^"]*"|[\da-f-]{36}/g, '');
    return { early: early.map(plain), late: (await page()).text };
  }
  const [right, wrong] = [await responses(56), await responses(54)];
  expect(right.early).toEqual(wrong.early);
  expect(right.late).toContain('Right');
  expect(wrong.late).toMatch(/Wrong.*Right answer 54/);
});

test('a browser with no scripts is told of a refusal beside what it typed, and hands in', async () => {
  const { begin, reports } = await published([SUM, { question: 'Your group?' }]);
  const { post } = await begin();
  await post('answers', { question: '1', answer: '54' });
  const refused = await post('answers', { question: '1', answer: '<b>56</b>' });
  expect(refused.html).toContain('value="&lt;b&gt;56&lt;/b&gt;"');
  expect(refused.text).toMatch(/could not be read.*still “54”/);
  expect((await post('hand-in')).text).toMatch(/Your group\? This one needs an answer/);
  await post('answers', { question: '2', answer: 'B' });
  expect((await post('hand-in')).text).toContain('Handed in');
  expect(await reports()).toMatchObject([{ respondent: 'Bia', status: 'completed', answered: 2 }]);
});

test('a survey asks one question at a time, with its follow-ups, dependencies and files', async () => {
  const stub = await startModelStub({ json: { is_vague: true, follow_up: 'Which things?' } });
  const questions = [
    { question: 'Why come?' },
    { question: 'Any pets?', type: 'yes_no' },
    { question: 'Its name?', depends_on: { question_id: 2, equals: true } },
    { question: 'Your CV', type: 'file' },
  ];
  const { begin, reports } = await published(
    questions,
    {},
    await createSite(stub.environment('LLM')),
  );
  const { post } = await begin();
  const vague = { question: '1', answer: 'Things' };
  await post('answers', vague);
  expect((await post('answers', vague)).text).toMatch(/One more thing.*Which things\?/);
  await stub.close();
  await post('answers', { question: '1', 'follow-up': '1', answer: 'Maths' });
  expect((await post('answers', { question: '2', answer: 'false' })).text).toContain('Your CV');
  const upload = (name) => post('files', { question: '4', file: new File(['me'], name) });
  expect((await upload('cv.exe')).text).toContain('does not take that kind');
  expect((await upload('cv.pdf')).text).toContain('Thank you');
  const [{ answers }] = await reports();
  expect(answers.map(({ value }) => value)).toEqual(['Things', 'Maths', false, 'cv.pdf']);
  expect(answers[3].attachment.mime).toBe('application/pdf');
});

test.each([
  [{ opens_at: '2999-01-01T09:00Z' }, 'en', 'It is not open yet'],
  [{ closes_at: '2020-01-01T09:00Z' }, 'pt', 'Este formulário foi encerrado'],
  [{ max_respondents: 1 }, 'es', 'Ya no quedan plazas'],
])('a form with %j says so in %s', async (rules, language, said) => {
  const { path, begin } = await published([SUM], rules);
  await begin();
  expect((await site.visitor().get(path, { 'accept-language': language })).text).toContain(said);
});

test('one pupil who floods is stopped, and the school at the same address is not', async () => {
  const { begin } = await published([SUM]);
  const { post } = await begin();
  expect((await post('answers', { question: '1', answer: '5'.repeat(300_000) })).status).toBe(413);
  expect(
    (await post('files', { question: '1', file: new File(['x'.repeat(20_000)], 'a.pdf') })).status,
  ).toBe(413);
  const flood = await Promise.all(
    Array.from({ length: 1250 }, () => post('read-as', { question: '1' })),
  );
  expect(flood.some(({ status }) => status === 429)).toBe(true);
  const school = await Promise.all(Array.from({ length: 200 }, () => begin()));
  expect(school.filter(({ first }) => first.status !== 200)).toEqual([]);
});

test('on a shared device, the next pupil sees nothing of the last', async () => {
  const { post } = await (await published([SUM])).begin('Bia');
  await post('hand-in');
  const { text } = await post('again');
  expect(text).toContain('Your full name');
  expect(text).not.toContain('Bia');
});
