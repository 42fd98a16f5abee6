import { sit } from '../../testing/forms.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const { forms } = site.of();

test("counts each question's answers, and leaves tests out", async () => {
  const { slug } = await forms.save({
    language: 'en',
    questions: [
      { question: 'Topics?', type: 'multiple_choice', options: ['Sets', 'Graphs', 'Logs'] },
      { question: 'Hours?', type: 'number' },
      { question: 'Liked it?', type: 'yes_no' },
      { question: 'Why?', type: 'text' },
    ],
  });
  const summary = async () => (await owner.get(`/forms/${slug}/summary`)).text;
  await forms.answer({ slug, es_prueba: true, question_id: 1, answer_value: ['Logs'] });
  expect(await summary()).toContain('Nothing to sum up yet');

  await sit(forms, slug, 'Ana', [['Sets', 'Graphs'], '1', 'yes', 'Fun']);
  await sit(forms, slug, 'Bia', [['Graphs'], '4', 'yes', 'Fun']);
  expect(await summary()).toContain(
    [
      '1 Topics? 2 answers Sets 1 (50%) Graphs 2 (100%) Logs 0 (0%)',
      '2 Hours? 2 answers · mean 2.5 · from 1 to 4 4 1 (50%) 1 1 (50%)',
      '3 Liked it? 2 answers Yes 2 (100%) No 0 (0%)',
      '4 Why? 2 answers Fun 2 (100%)',
    ].join(' '),
  );
});
