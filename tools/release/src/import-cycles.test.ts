import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratchFolder } from './testing/project.js';
import { ROOT } from './workspace.js';

// With a TypeScript that it does not support, the checker would skip every source file and pass.
const CHECKER = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
const scratch = scratchFolder();

function check(importOfFirst) {
  const folder = join(scratch, 'libs');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'first.ts'), "export { second } from './second.js';");
  writeFileSync(join(folder, 'second.ts'), `${importOfFirst}\nexport const second: number = 2;`);
  const config = join(ROOT, '.dependency-cruiser.js');
  return run(process.execPath, [CHECKER, '--config', config, 'libs'], { cwd: scratch });
}

test('the lint passes imports that run one way', async () => {
  expect(await check('')).toContain('2 modules, 1 dependencies');
});

test.each([
  "import { first } from './first.js';",
  "import type { First } from './first.js';",
  "await import('./first.js');",
])('the lint refuses a cycle through %s', async (line) => {
  await expect(check(line)).rejects.toThrow('no-import-cycles');
});
