import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { blocksOf } from './testing/readme.js';
import { commandScript, ROOT } from './workspace.js';

test("the README's first command prints what the README shows", () => {
  const [, question] = /^npm start solve "(.*)"$/m.exec(blocksOf(ROOT, 'sh')[0]);
  const printed = execFileSync(process.execPath, [commandScript('quaestio'), 'solve', question], {
    cwd: tmpdir(),
    env: { QUAESTIO_DISABLE_DOTENV: '1', XDG_DATA_HOME: process.env.XDG_DATA_HOME },
    encoding: 'utf8',
  });
  expect(printed).toBe(blocksOf(ROOT, '')[0]);
});
