import { build } from 'esbuild';
import { chromium } from 'playwright-core';

import { ROOT } from './workspace.js';

const PROGRAM = `
  import { prove } from '@quaestio/prover';
  import { gradeAnswer } from '@quaestio/verifier';
  globalThis.results = [
    prove({ question: 'Resolva x² - 5x + 6 = 0' }),
    gradeAnswer({ expected_answer: '1/2', proposed_answer: 'The answer is 0.5' }),
  ];`;

test('the built prover and verifier bundle for a browser, and work in one', async () => {
  const { outputFiles } = await build({
    stdin: { contents: PROGRAM, resolveDir: ROOT },
    bundle: true,
    write: false,
    platform: 'browser',
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  try {
    const page = await browser.newPage({ offline: true });
    await page.addScriptTag({ content: outputFiles[0].text });
    expect(JSON.parse(await page.evaluate('JSON.stringify(results)'))).toMatchObject([
      { kind: 'proved', answer: expect.stringMatching(/2.*3/) },
      { verdict: 'equivalent' },
    ]);
  } finally {
    await browser.close();
  }
});
