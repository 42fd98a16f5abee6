import { fillDemo } from '../../demo/fill-demo.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const { forms } = site.of();

test.each(['en', 'pt', 'es'])(
  'the sample quiz in %s has proved keys, and one that is wrong',
  async (language) => {
    const slug = await fillDemo(site.of(language).forms, language);
    const proofs = await site.of(language).forms.proveKeys({ slug });
    expect(
      proofs
        .slice(0, 6)
        .map(({ status }) => status)
        .join(),
    ).toBe('proved,proved,proved,proved,contradicted,proved');
  },
);

test('a class has its totals, its analysis and its downloads', async () => {
  const path = `/forms/${await fillDemo(forms, 'en')}`;
  expect((await owner.get(path)).text).toMatch(
    /Finished 32 \/ 32.*wait for your decision.*Alba.*Vera/,
  );
  expect((await owner.get(`${path}/analysis`)).html.match(/<svg[^>]*class="plot"/g)).toHaveLength(
    3,
  );

  const download = (file) => owner.get(`${path}/download/${file}`);
  for (const file of ['gradebook.csv', 'moodle.csv', 'answers.csv']) {
    expect((await download(file)).html).toContain('Tomás');
  }
  expect((await download('gradebook.xlsx')).html).toMatch(/^PK/);
  expect((await download('constructor')).status).toBe(404);
});

test('a survey has answers to download, and no marks', async () => {
  const { slug } = await forms.save({ questions: [{ question: 'Colour?' }] });
  await forms.answer({ slug, question_id: 1, answer_value: 'Blue' });
  const { text } = await owner.get(`/forms/${slug}/results`);
  expect(text).toMatch(/All answers \(CSV\).*Respondent \d+/);
  expect(text).not.toMatch(/Gradebook|Analysis/);
  expect((await owner.get(`/forms/${slug}/analysis`)).status).toBe(404);
});
