import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { HOSTILE_FILES, MARKUP } from '../../testing/hostile.js';
import { workspace } from '../../testing/workspace.js';

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
});
afterAll(() => browser?.close());

async function open(files, commandLine) {
  const { run, path } = workspace(files);
  await run(`${commandLine} --html page.html`);
  const page = await browser.newPage({ offline: true });
  const url = pathToFileURL(path('page.html')).href;
  const surprises = [];
  page.on('request', (request) => request.url() !== url && surprises.push(request.url()));
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('console', (message) => surprises.push(message.text()));
  await page.goto(url);
  const names = () => page.locator('summary span:nth-child(2)').allTextContents();
  return { page, surprises, names };
}

test('hostile text stays text, and the page loads nothing', async () => {
  const { page, surprises } = await open(HOSTILE_FILES, 'set.json --responses given.json');
  await page.locator('summary').first().click();
  expect(await page.locator('dd').first().innerText()).toBe(MARKUP);
  expect(await page.locator('img, b, a').count()).toBe(0);
  expect(await page.title()).toBe('set: 1 of 3 correct (33.3%)');
  expect(surprises).toEqual([]);
});

test('plots calibration and risk, and filters the questions', async () => {
  const { page, names } = await open(HOSTILE_FILES, 'set.json --responses given.json');
  for (const name of ['Calibration', 'Risk and coverage']) {
    expect(await page.getByRole('img', { name }).locator('circle').count()).toBe(3);
  }
  await page.getByLabel('Search').fill('ACAO');
  expect(await names()).toEqual(['plain']);
  await page.getByLabel('Search').fill('');
  await page.getByLabel('category').selectOption('__proto__');
  expect(await names()).toEqual(['escape']);
});

test("shows a long list in parts, and a suspect key's proof", async () => {
  const rows = Array.from(
    { length: 150 },
    (_, index) => `What is ${index} + 1?,${index === 120 ? 7 : index + 1}`,
  );
  const { page, names } = await open(
    { 'set.csv': ['question,key', ...rows].join('\n') },
    'set.csv',
  );
  expect(await names()).toHaveLength(100);
  await page.getByRole('button', { name: 'Show more' }).click();
  expect(await names()).toHaveLength(150);

  await page.getByLabel('audit').selectOption('suspect key');
  await page.locator('summary').click();
  expect(await page.locator('dt:text("Evidence") + dd').innerText()).toContain('121');
});
