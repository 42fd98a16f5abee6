import { sit } from '../../testing/forms.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const { forms } = site.of();

const cardsIn = ({ html }) => html.match(/(?<=name="card" value=")\w+/g);
const keysOf = async (slug) =>
  (await forms.view({ slug, include_keys: true })).questions.map((each) => each.expected_answer);

async function editing(title, questions) {
  const { slug } = await forms.save({ title, language: 'en', questions });
  const { path } = await owner.post(`/forms/${slug}/edit`);
  return { slug, path, send: (fields) => owner.post(path, { title, language: 'en', ...fields }) };
}

test('a new form is kept as it is typed, and is no draft once it is saved', async () => {
  const page = await owner.post('/drafts');
  const [card] = cardsIn(page);
  const typed = {
    title: 'Sums',
    card,
    [`${card}.question`]: 'What is $2^3$?',
    [`${card}.key`]: '8',
  };
  await owner.post(`${page.path}/keep`, typed);
  expect((await owner.get(page.path)).html).toContain('<msup><mn>2</mn><mn>3</mn></msup>');
  expect((await owner.post(`${page.path}/prove`)).text).toContain('Proved');
  expect((await owner.get('/forms')).text).toContain('Not saved yet Sums');

  expect((await owner.post(page.path, { ...typed, save: '' })).path).toBe('/forms/sums/questions');
  expect(await keysOf('sums')).toEqual(['8']);
  expect((await owner.get(page.path)).status).toBe(404);
});

test('missing keys are filled by proof, and a wrong one only when that is asked', async () => {
  const { slug, path, send } = await editing('Keys', [
    { question: 'Solve 2x = 6' },
    { question: 'What is 6 × 7?', options: ['36', '42'] },
    { question: 'What is 2 + 2?', type: 'number', expected_answer: 5 },
    { question: 'Your name?' },
  ]);
  expect((await owner.post(`${path}/prove`)).text).toMatch(/Fill 2 missing.*The proof disagrees/);
  await send({ edit: 'fillKeys::', save: '' });
  expect(await keysOf(slug)).toEqual(['3', '42', 5, undefined]);

  const again = await owner.post(`/forms/${slug}/edit`);
  await owner.post(`${again.path}/prove`);
  await owner.post(again.path, { language: 'en', edit: 'useKey:q3:', save: '' });
  expect(await keysOf(slug)).toEqual(['3', '42', 4, undefined]);
});

test('questions are moved, copied and removed, and a removal can be undone', async () => {
  const { send } = await editing('Order', [
    { question: 'A' },
    { question: 'B' },
    { question: 'C' },
  ]);
  expect(cardsIn(await send({ edit: 'up:q3:' }))).toEqual(['q1', 'q3', 'q2']);
  expect(cardsIn(await send({ edit: 'remove:q3:' }))).toEqual(['q1', 'q2']);
  expect(cardsIn(await send({ edit: 'undo::' }))).toEqual(['q1', 'q3', 'q2']);
  expect(new Set(cardsIn(await send({ edit: 'duplicate:q1:' }))).size).toBe(4);
});

test('a form that cannot be saved names the question, and loses nothing', async () => {
  const { path, send } = await editing('Faulty', [
    { question: 'A' },
    { question: 'B', type: 'number' },
  ]);
  const refused = await send({ card: 'q2', 'q2.key': 'many', save: '' });
  expect(refused.status).toBe(400);
  expect(refused.text).toMatch(/Look at question 2.*must be one number/);
  expect((await owner.get(path)).html).toContain('value="many"');
});

test('changes to a form that was answered meanwhile become a new form', async () => {
  const { slug, send } = await editing('Late', [{ question: 'A' }]);
  await sit(forms, slug, 'Bia', ['yes']);
  expect((await send({ card: 'q1', 'q1.question': 'B', save: '' })).text).toContain('as a new one');
  expect((await send({ save: '' })).path).toBe('/forms/late-2/questions');
  expect((await forms.view({ slug })).questions).toMatchObject([{ question: 'A' }]);
  expect((await forms.view({ slug: 'late-2' })).questions).toMatchObject([{ question: 'B' }]);
});

test('a save sends back only the cards that look different', async () => {
  const { path } = await editing('Long', [
    { question: 'A', options: ['x', 'y'] },
    { question: 'B', depends_on: { question_id: 1, equals: 'x' } },
    { question: 'C' },
  ]);
  const drawn = (await owner.get(path)).html.match(/(?<=data-fingerprint=")[^"]+/g);
  const redrawn = async (fields) =>
    cardsIn(await owner.post(`${path}/keep`, { language: 'en', drawn, ...fields }));
  expect(await redrawn({})).toBeNull();
  expect(await redrawn({ card: 'q1', 'q1.q1o0': 'z' })).toEqual(['q1', 'q2']);
  expect(await redrawn({ edit: 'up:q3:' })).toEqual(['q1', 'q3', 'q2']);
});
