import { pointsOf, sit } from '../../testing/forms.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const { forms } = site.of();

test('equal answers are judged once, and one pupil can be set apart', async () => {
  const question = { question: 'Why?', expected_answer: 'It is even', points: 2 };
  const { slug } = await forms.save({ questions: [question] });
  const ana = await sit(forms, slug, 'Ana', ['Two divides it']);
  const bia = await sit(forms, slug, 'Bia', ['two divides it']);
  const path = `/forms/${slug}/review`;
  expect((await owner.get(path)).text).toMatch(/2 pupils: Ana , Bia/);

  const ofGroup = { question: '1', session: String(ana.session_id), equal: '' };
  expect((await owner.post(path, { ...ofGroup, verdict: 'equivalent' })).text).toContain(
    'Nothing waits',
  );
  expect(await pointsOf(forms, slug)).toEqual([2, 2]);

  const ofBia = { question: '1', session: String(bia.session_id) };
  await owner.post(bia.path, { ...ofBia, points: '0.5', comment: 'Say why' });
  expect(await pointsOf(forms, slug)).toEqual([2, 0.5]);
  expect((await owner.get(`${path}?question=1`)).text).toContain('Your decision: “Say why”');
  expect((await owner.post(bia.path, { ...ofBia, points: '9' })).text).toContain('at most');

  await owner.post(path, ofGroup);
  expect((await forms.marks(slug)).undecided).toBe(2);
});
