import { readFileSync } from 'node:fs';
import { parseSettings } from '@quaestio/contracts';
import { GENERATED_PAGES } from './pages.js';
import { readExample, settingsIn } from './settings-page.js';

test.each(GENERATED_PAGES)('docs/$name is current (npm run docs rewrites it)', (page) => {
  expect(readFileSync(page.path, 'utf8')).toBe(page.generate());
});

test('the defaults that .env.example shows are the real ones', () => {
  const shown = Object.fromEntries(settingsIn(readExample()));
  expect(shown).toMatchObject({ QUAESTIO_LLM_CONCURRENCY: '8' });
  expect(parseSettings(shown)).toEqual(parseSettings({}));
});
