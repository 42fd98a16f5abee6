import { openTab } from '../../testing/browser.js';
import { createSite } from '../../testing/site.js';

const site = await createSite({ QUAESTIO_WEB_OPEN_SOLVING: '1' });
const origin = await site.listen();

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

test('what is read from a photo says so, when it is solved and when it is imported', async () => {
  const { page } = await openTab();
  await page.setContent('<p style="font: 32px serif; padding: 40px">1. What is 12 + 30?</p>');
  const file = new File([await page.locator('p').screenshot()], 'photo.png');
  const owner = await site.signedIn();
  expect((await owner.post('/solve/file', { file })).text).toMatch(
    /Not proved 42 This was read from a picture/,
  );
  expect((await owner.post('/import', { file })).text).toContain('This was read from a picture');
});
