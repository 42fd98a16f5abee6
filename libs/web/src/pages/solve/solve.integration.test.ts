import { openTab } from '../../testing/browser.js';
import { createSite } from '../../testing/site.js';

const origin = await (await createSite({ QUAESTIO_WEB_OPEN_SOLVING: '1' })).listen();

test('a formula is previewed, and its steps unfold one at a time', async () => {
  const { page, surprises } = await openTab();
  await page.goto(origin);
  await page.getByRole('textbox').fill('Solve $\\frac{x^2}{2} - x = 4$');
  await page.locator('.preview mfrac').waitFor();
  await page.getByRole('button', { name: 'Solve', exact: true }).click();

  const shown = () => page.locator('[data-steps] > ol > li:visible').count();
  const next = page.getByRole('button', { name: 'Next step' });
  await next.waitFor();
  expect(await shown()).toBe(1);
  await next.click();
  expect(await shown()).toBe(2);
  await page.getByRole('button', { name: 'Show all' }).click();
  expect(await shown()).toBeGreaterThan(3);
  expect(await next.isVisible()).toBe(false);
  expect(surprises).toEqual([]);
});
