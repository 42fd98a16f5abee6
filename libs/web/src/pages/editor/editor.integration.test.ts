import { openTab } from '../../testing/browser.js';
import { createSite } from '../../testing/site.js';

const site = await createSite();
const origin = await site.listen();

async function newForm(options) {
  const tab = await openTab(options);
  await tab.page.goto(origin + (await site.web.invite('ana')));
  await tab.page.getByRole('button', { name: 'Sign in' }).click();
  await tab.page.getByRole('button', { name: 'New form' }).click();
  await tab.page.waitForURL('**/drafts/*');
  const card = (number) => tab.page.getByRole('region', { name: `Question ${number}` });
  return { ...tab, card, wording: (number) => card(number).locator('textarea').first() };
}

test('typing is never disturbed, and survives a lost connection and a reload', async () => {
  const { page, card, wording, surprises } = await newForm();
  await wording(1).pressSequentially('Solve $x/2 = 4$');
  await card(1).getByText('Can be proved').waitFor();
  await page.keyboard.type('.');

  await page.context().setOffline(true);
  await page.getByLabel('Title').fill('Offline');
  await page.getByText('Not kept yet').waitFor();
  await page.context().setOffline(false);
  await page.getByText('Draft kept').waitFor();

  await page.reload();
  expect(await page.getByLabel('Title').inputValue()).toBe('Offline');
  expect(await wording(1).inputValue()).toBe('Solve $x/2 = 4$.');
  expect(await card(1).locator('.preview math').count()).toBe(1);
  expect(surprises).toEqual([]);
});

test('a form is written by keyboard, with a formula and a dependency, and gets its times', async () => {
  const { page, card, wording, surprises } = await newForm({ timezoneId: 'America/Sao_Paulo' });
  await page.getByLabel('Title').fill('Roots');
  await card(1).getByLabel('Type').selectOption('single_choice');
  await wording(1).fill('What is ');
  await card(1).getByRole('button', { name: 'Formula' }).click();
  await page.locator('math-field:focus-within').waitFor();
  await page.keyboard.type('sqrt9\n');
  await card(1).locator('msqrt').waitFor();
  await card(1).getByPlaceholder('Option A').click();
  await page.keyboard.type('2\n3\n');
  await card(1).locator('[placeholder="Option C"]:focus').waitFor();
  await page.keyboard.type('4');
  await card(1).getByRole('button', { name: 'Use it' }).click();

  await page.getByRole('button', { name: 'Text', exact: true }).click();
  await card(2).locator('textarea:focus').waitFor();
  await page.keyboard.type('Why?');
  await card(2).getByText('More settings').click();
  await card(2).getByLabel('Ask it').selectOption({ label: 'Depending on question 1' });
  await card(2).getByRole('checkbox', { name: '4' }).check();
  await page.getByRole('button', { name: 'Save the form' }).click();

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.waitForURL('**/settings');
  await page.getByLabel('Closes').fill('2099-03-31T09:00');
  await page.getByRole('button', { name: 'Save the settings' }).click();
  await page.getByText('The settings were saved').waitFor();
  await page.waitForLoadState();
  expect(await page.getByLabel('Closes').inputValue()).toBe('2099-03-31T09:00');
  expect(await site.of().forms.view({ slug: 'roots', include_keys: true })).toMatchObject({
    closes_at: '2099-03-31T12:00:00.000Z',
    questions: [
      { question: 'What is $\\sqrt9$', options: ['2', '3', '4'], expected_answer: '3' },
      { question: 'Why?', depends_on: { question_id: 1, equals: ['4'] } },
    ],
  });
  expect(surprises).toEqual([]);
});
