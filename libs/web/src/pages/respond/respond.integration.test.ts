import { once } from 'node:events';
import { createServer } from 'node:http';
import { faultsOf, openTab, PHONE } from '../../testing/browser.js';
import { createSite } from '../../testing/site.js';

const site = await createSite({ QUAESTIO_ATTACHMENT_MAX_KB: '400' });
const origin = await site.listen();
const { forms } = site.of();

const QUIZ = [
  { question: 'Is $\\frac{18}{2}$ prime?', type: 'yes_no', expected_answer: false },
  {
    question: 'A factor?',
    options: ['2', '3'],
    expected_answer: '3',
    depends_on: { question_id: 1, equals: false },
  },
  { question: 'Find the area of a circle of radius 3 cm', type: 'number', expected_answer: 28.26 },
  { question: 'Half of $x + 1$?', type: 'math', expected_answer: '(x+1)/2' },
  { question: 'Solve $2x = 9$', type: 'working' },
];

async function published(questions, rules) {
  const { slug } = await forms.save({ title: 'Quiz', language: 'en', questions, ...rules });
  const url = `${origin}/f/${(await forms.publish(slug)).public_slug}`;
  async function report() {
    const { sessions } = await forms.listSessions({ slug });
    expect(sessions).toHaveLength(1);
    return forms.report(sessions[0]);
  }
  return { slug, url, report };
}

async function begin(page) {
  await page.getByLabel('Your full name').fill('Bia');
  await page.getByRole('button', { name: 'Begin' }).dblclick();
  await page.locator('[data-quiz]').waitFor();
}

async function sitting(questions, rules) {
  const form = await published(questions, rules);
  const tab = await openTab({ viewport: PHONE });
  await tab.page.goto(form.url);
  await begin(tab.page);
  const saved = (id) => tab.page.locator(`#q${id}[data-state=saved]`).waitFor();
  return { ...form, ...tab, saved, field: (id) => tab.page.locator(`#q${id} [name=answer]`) };
}

test('a pupil sits a quiz on a phone, changes an answer, hands in and sees the marks', async () => {
  const { page, surprises, field, saved, report } = await sitting(QUIZ, {
    show_after: 'answers',
    time_limit_minutes: 30,
  });
  await page.getByLabel('No', { exact: true }).check();
  await page.locator('#q2').getByLabel('3').check();
  await field(3).fill('9π');
  await page
    .locator('#q3')
    .getByText(/Read as\s*28\.274/)
    .waitFor();
  await saved(3);
  await field(3).fill('28.26 cm²');
  await field(5).fill('2x/2 = 9/2\nx = 4');
  expect(await faultsOf(page)).toEqual([]);

  await page.getByRole('button', { name: 'Hand in' }).click();
  await page.getByRole('dialog').getByText('Questions left blank: no. 4').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Hand in' }).dblclick();
  await page.getByText('First slip').waitFor();
  expect(await faultsOf(page)).toEqual([]);
  expect(await report()).toMatchObject({
    status: 'completed',
    total: { points: 3, max_points: 5 },
  });
  expect(surprises).toEqual([]);
});

test('the first pages are under 150 KB, and the maths keyboard comes when it is asked for', async () => {
  const { url, report } = await published(QUIZ);
  const { page, surprises } = await openTab({ viewport: PHONE });
  await page.goto(url, { waitUntil: 'networkidle' });
  await begin(page);
  await page.waitForLoadState('networkidle');
  const loaded = await page.evaluate(
    'performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0)',
  );
  expect(loaded).toBeGreaterThan(50_000);
  expect(loaded).toBeLessThan(150_000);

  for (const [id, keys] of [
    [4, '(x+1)/2'],
    [5, '2x=9\nx=9/2'],
  ]) {
    await page.locator(`#q${id}`).getByRole('button', { name: 'Maths keyboard' }).click();
    for (const [at, line] of keys.split('\n').entries()) {
      if (at > 0) await page.keyboard.press('Enter');
      await page.locator(`#q${id} math-field:nth-child(${at + 1}):focus-within`).waitFor();
      await page.keyboard.type(line);
    }
    await page.locator(`#q${id} .reading mfrac`).waitFor();
    await page.locator(`#q${id}[data-state=saved]`).waitFor();
  }
  // MathLive puts its keys outside any landmark, which axe counts as a moderate fault.
  expect((await faultsOf(page)).filter((fault) => !fault.startsWith('region:'))).toEqual([]);
  expect((await report()).answers.map(({ verdict }) => verdict)).toEqual([
    'equivalent',
    'equivalent',
  ]);
  expect(surprises).toEqual([]);
});

test("the maths keyboard's decimal comma comes back typeset after a reload", async () => {
  const { page, field, saved } = await sitting(QUIZ);
  await field(4).fill('1{,}5');
  await saved(4);
  await page.reload();
  await page.locator('#q4 math-field').waitFor();
  expect(await field(4).isVisible()).toBe(false);
});

test('a lost connection, a reload and a lost reply lose nothing, and store nothing twice', async () => {
  const { page, field, saved, report } = await sitting(QUIZ);
  await page.route('**/answers', (route) => route.abort());
  await page.getByLabel('Yes', { exact: true }).check();
  await field(4).fill('x/2 + 1/2');
  await page.getByText('No connection').waitFor();
  await page.reload();
  expect(await field(4).inputValue()).toBe('x/2 + 1/2');

  await page.unroute('**/answers');
  await page.route('**/answers', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await saved(1);
  await saved(4);
  const { answers, log } = await report();
  expect(answers.map(({ value }) => value)).toEqual([true, 'x/2 + 1/2']);
  expect(log.filter(({ outcome }) => outcome === 'accepted')).toHaveLength(2);
});

test('when the time runs out the page says so, and what was answered counts', async () => {
  const { page, slug, saved, report } = await sitting(QUIZ);
  await forms.configure({ slug, closes_at: new Date(Date.now() + 6000).toISOString() });
  await page.getByLabel('No', { exact: true }).check();
  await saved(1);
  await page.getByRole('heading', { name: 'Time is up' }).waitFor();
  expect((await report()).total.points).toBe(1);
});

test('a photo over the limit is made to fit, and another large file is refused', async () => {
  const { page, saved, report } = await sitting([{ question: 'Graph', type: 'file', points: 1 }]);
  const padded = Buffer.concat([await page.screenshot(), Buffer.alloc(500_000)]);
  const choose = (name, buffer) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });
  await choose('notes.pdf', Buffer.alloc(500_000));
  await page.getByText('That file is too large.').waitFor();
  await choose('graph.png', padded);
  await saved(1);
  expect((await report()).answers).toMatchObject([{ attachment: { name: 'graph.jpg' } }]);
});

test('a survey keeps a half-written answer through a reload, and a double tap sends it once', async () => {
  const { url, report } = await published([
    { question: 'Why?' },
    { question: 'When?', type: 'date' },
  ]);
  const { page, surprises } = await openTab({ viewport: PHONE, colorScheme: 'dark' });
  await page.goto(url);
  expect(await faultsOf(page)).toEqual([]);
  await page.getByRole('button', { name: 'Begin' }).click();
  await page.getByRole('textbox').fill('To learn');
  await page.reload();
  expect(await faultsOf(page)).toEqual([]);
  await page.getByRole('button', { name: 'Next' }).dblclick();
  await page.locator('[type=date]').fill('2027-03-04');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Thank you' }).waitFor();
  expect((await report()).answers.map(({ value }) => value)).toEqual(['To learn', '2027-03-04']);
  expect(surprises).toEqual([]);
});

test("in another site's frame, a quiz outlasts a reload of that site", async () => {
  const { url, report } = await published(QUIZ);
  const school = createServer((_request, response) =>
    response
      .setHeader('Content-Type', 'text/html')
      .end(`<iframe src="${url}" width="400" height="700"></iframe>`),
  );
  await once(school.listen(0, 'localhost'), 'listening');
  try {
    const { page, surprises } = await openTab();
    await page.goto(`http://localhost:${school.address().port}`);
    const frame = page.frameLocator('iframe');
    await begin(frame);
    await frame.getByLabel('Yes', { exact: true }).check();
    await frame.locator('#q1[data-state=saved]').waitFor();
    await page.reload();
    await frame.locator('#q4').getByRole('button', { name: 'Maths keyboard' }).click();
    await frame.locator('.MLK__keycap:visible', { hasText: /^7/ }).click();
    await frame.locator('#q4[data-state=saved]').waitFor();
    expect((await report()).answers.map(({ value }) => value)).toEqual([true, '7']);
    expect(surprises).toEqual([]);
  } finally {
    school.close().closeAllConnections();
  }
});

test('a browser that keeps no cookie comes back to its quiz by the plain link', async () => {
  const { url, report } = await published(QUIZ);
  const { page } = await openTab();
  await page.goto(url);
  await page.context().clearCookies();
  await begin(page);
  await page.goto(url);
  await page.getByLabel('Yes', { exact: true }).check();
  await page.locator('#q1[data-state=saved]').waitFor();
  expect((await report()).answered).toBe(1);
});

test.each([
  ['x = 2 ou x = 3', 'x = 2 or x = 3'],
  ['[1;3)', '[1, 3)'],
  ['1 1/2', '3/2'],
])('%j, typed on the maths keyboard, is graded as %j', async (typed, expected_answer) => {
  const { page, saved, report } = await sitting([
    { question: 'Which?', type: 'math', expected_answer },
  ]);
  await page.getByRole('button', { name: 'Maths keyboard' }).click();
  await page.locator('math-field:focus-within').waitFor();
  await page.keyboard.type(typed);
  await page.locator('h1').click();
  await saved(1);
  const [{ verdict, answer_value }] = (await report()).answers;
  expect([answer_value, verdict]).toEqual([answer_value, 'equivalent']);
});
