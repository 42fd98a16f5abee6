import { sit } from '../../testing/forms.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const owner = await site.signedIn();
const { forms } = site.of();

const USUAL = { title: 'Quiz', scale: '100', annulled: 'drop', penalty: '0' };
const { slug } = await forms.save({ questions: [{ question: 'A?', expected_answer: 'a' }] });
await sit(forms, slug, 'Ana', ['a']);
const save = (fields) => owner.post(`/forms/${slug}/settings`, { ...USUAL, ...fields });

test('marking that is left as it was does not go into the history', async () => {
  expect((await save({ title: 'Renamed' })).text).toContain('The settings were saved');
  expect(await forms.history(slug)).toEqual([]);
});

test('settings change after answers, and can be cleared', async () => {
  const closes_at = '2099-01-01T10:00:00.000Z';
  const set = { closes_at, max_respondents: '30', time_limit_minutes: '45', shuffle_options: 'on' };
  await save({ ...set, show_after: 'marks', scale: '10', penalty: '25' });
  expect(await forms.view({ slug })).toMatchObject({
    closes_at,
    max_respondents: 30,
    time_limit_minutes: 45,
    shuffle_options: true,
    show_after: 'marks',
    marking: { scale: 10, penalty: 0.25 },
  });
  await save({});
  expect(await forms.view({ slug })).toMatchObject({
    closes_at: null,
    max_respondents: null,
    time_limit_minutes: null,
    shuffle_options: false,
    marking: { scale: 100, penalty: 0 },
  });
});

test('refused settings come back as they were sent', async () => {
  const times = { opens_at: '2099-01-02T00:00Z', closes_at: '2099-01-01T00:00Z' };
  const { status, html } = await save({ ...times, description: 'Bring a pencil' });
  expect(status).toBe(400);
  expect(html).toMatch(/must be after.*Bring a pencil/);
});
