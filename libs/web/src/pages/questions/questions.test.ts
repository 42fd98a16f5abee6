import { pointsOf, sit } from '../../testing/forms.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const { forms } = site.of();

test('a wrong key is shown up, corrected and annulled, and the marks follow', async () => {
  const { slug } = await forms.save({
    language: 'en',
    questions: [
      { question: 'What is 6 × 7?', options: ['36', '42'], expected_answer: '36' },
      { question: 'Guess', type: 'number', expected_answer: 10, absolute_tolerance: 2 },
    ],
  });
  await sit(forms, slug, 'Ana', ['42', '11']);
  await sit(forms, slug, 'Bia', ['36', '10']);
  const path = `/forms/${slug}/questions`;
  expect((await owner.get(path)).text).toContain('The proof disagrees The proof gives 42');

  const corrected = await owner.post(`${path}/1/correct`, { 'q1.right': 'q1o1', 'q1.points': '3' });
  expect(corrected.text).toContain('Marks changed for 2 pupils');
  expect(await pointsOf(forms, slug)).toEqual([4, 1]);

  await owner.post(`${path}/2/correct`, { 'q2.absolute_tolerance': '' });
  expect(await pointsOf(forms, slug)).toEqual([3, 1]);
  expect((await owner.post(`${path}/2/correct`, { 'q2.key': 'lots' })).html).toContain(
    'role="alert"',
  );

  await owner.post(`${path}/1/annul`);
  expect(await pointsOf(forms, slug)).toEqual([0, 1]);
  await owner.post(`${path}/1/restore`);
  expect(await pointsOf(forms, slug)).toEqual([3, 1]);
  expect((await owner.get(`/forms/${slug}/review`)).text).toMatch(
    /Restored.*Annulled.*Corrected the answer 36 42 · 3 points/,
  );
});
