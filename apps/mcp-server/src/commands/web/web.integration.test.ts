import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { atEnd, createSite } from '../../testing/http.js';
import { startWeb } from '../../testing/web.js';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

async function writeQuiz(page) {
  const card = (number) => page.getByRole('region', { name: `Question ${number}` });
  async function write(number, wording) {
    await card(number).locator('textarea').first().fill(wording);
    return card(number);
  }
  await press(page, 'New form');
  await page.waitForURL('**/drafts/*');
  await page.getByLabel('Title').fill('Week 1');
  await press(await write(1, 'Solve $\\frac{x}{2} + 3 = 7$'), 'Use it');

  await press(page, 'Number');
  await (
    await write(2, 'What is 15% of 240?')
  )
    .getByLabel('Right answer', { exact: true })
    .fill('24');
  await card(2).getByText('The proof disagrees').waitFor();

  await press(page, 'Text');
  await (await write(3, 'Why is 2 prime?')).getByLabel('Points').fill('2');
  await press(page, 'Save the form');
}

async function begin(page, link, name) {
  await page.goto(link);
  await page.getByLabel('Your full name').fill(name);
  await press(page, 'Begin');
}

async function answer(page, question, text) {
  await page.locator(`#q${question} [name=answer]`).fill(text);
  await page.locator(`#q${question}[data-state=saved]`).waitFor();
}

async function handIn(page) {
  await press(page, 'Hand in');
  await press(page.getByRole('dialog'), 'Hand in');
  await page.getByRole('heading', { name: 'Handed in' }).waitFor();
}

test('from making a quiz to its gradebook, with the server killed in the middle', async () => {
  const site = await createSite();
  const server = await startWeb(site, ['web', '--port', '0']);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  atEnd(() => browser.close());
  const person = () => browser.newPage({ locale: 'en' });
  const [teacher, ana, bia] = [await person(), await person(), await person()];

  await teacher.goto(server.link);
  await press(teacher, 'Sign in');
  await writeQuiz(teacher);
  await press(teacher, 'Publish');
  const link = await teacher.getByRole('group', { name: 'Link' }).locator('pre').innerText();

  await begin(ana, link, 'Ana');
  for (const [at, text] of ['x = 8', '36', 'It has two divisors'].entries()) {
    await answer(ana, at + 1, text);
  }
  await handIn(ana);
  await begin(bia, link, 'Bia');
  await answer(bia, 1, '2');

  await server.stop('SIGKILL');
  await startWeb(site, ['web', '--port', new URL(server.origin).port]);

  await bia.reload();
  expect(await bia.locator('#q1 [name=answer]').inputValue()).toBe('2');
  await answer(bia, 2, '24');
  await answer(bia, 3, 'It has two divisors');
  await handIn(bia);

  await follow(teacher, 'Review');
  await teacher.getByText('2 pupils').waitFor();
  await press(teacher, 'Mark right');
  await teacher.getByText('Nothing waits for you').waitFor();

  await follow(teacher, 'Questions');
  const miskeyed = teacher.locator('#question-2');
  await miskeyed.getByText('Correct or annul').click();
  await miskeyed.getByLabel('Right answer', { exact: true }).fill('36');
  await press(miskeyed, 'Save and regrade');
  await teacher.getByText('Marks changed for 2 pupils').waitFor();

  await follow(teacher, 'Results');
  await teacher.getByText('Download').click();
  const [download] = await Promise.all([
    teacher.waitForEvent('download'),
    follow(teacher, 'Gradebook (CSV)'),
  ]);
  const [, ...rows] = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect(rows).toEqual(['Ana,1,1,2,4,4,100', 'Bia,0,0,2,2,4,50']);
}, 240_000);
