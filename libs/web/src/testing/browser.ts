import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const PHONE = { width: 360, height: 740 };

let browser;
afterAll(async () => (await browser)?.close());

/** A tab of a new profile. `surprises` gathers its errors, which include whatever the CSP blocks. */
export async function openTab(options = {}) {
  browser ??= chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  const context = await (await browser).newContext({ locale: 'en', ...options });
  const page = await context.newPage();
  const surprises = [];
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('console', (message) => {
    const isStatus = message.text().startsWith('Failed to load resource');
    if (message.type() === 'error' && !isStatus) surprises.push(message.text());
  });
  return { page, surprises };
}

/** What axe finds on the page as it stands, and whether it scrolls sideways. */
export async function faultsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  const isTooWide = await page.evaluate('document.documentElement.scrollWidth > innerWidth');
  return isTooWide ? [...faults, 'it scrolls sideways'] : faults;
}
