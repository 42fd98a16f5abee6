import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quaestio } from '../testing/binary.js';

test('with nothing set, nothing is wrong, and it says how to add a model', async () => {
  const { stdout, code } = await quaestio(['doctor']);
  expect(stdout).toMatch(/^ok +Solver/m);
  expect(stdout).toMatch(/^off +LLM .*QUAESTIO_LLM_BASE_URL/m);
  expect(code).toBe(0);
});

test('it names what is half set and what is not needed, and shows no secret', async () => {
  const environment = {
    QUAESTIO_LLM_BASE_URL: 'http://user:secret@127.0.0.1:9/v1?key=secret',
    QUAESTIO_LLM_API_KEY: 'secret',
    QUAESTIO_LLM_MODEL: 'small',
    QUAESTIO_TRANSLATOR_MODEL: 'small',
    QUAESTIO_TESSERACT_PATH: 'tesseract',
  };
  const { stdout, code } = await quaestio(['doctor'], { environment });
  expect(stdout).toMatch(/^ok +LLM +small at http:\/\/127.0.0.1:9$/m);
  expect(stdout).toMatch(/^problem +TRANSLATOR .*QUAESTIO_TRANSLATOR_BASE_URL/m);
  expect(stdout).toMatch(/TESSERACT_PATH .*not needed/);
  expect(stdout).not.toContain('secret');
  expect(code).toBe(1);
});

test('a bad setting is a finding', async () => {
  const environment = { QUAESTIO_MAX_RESULT_CHARS: 'lots' };
  const { stdout, code } = await quaestio(['doctor', '--json'], { environment });
  expect(JSON.parse(stdout)).toContainEqual({
    name: 'Settings',
    state: 'problem',
    detail: expect.stringContaining('QUAESTIO_MAX_RESULT_CHARS'),
  });
  expect(code).toBe(1);
});

test.each([
  ['0', 'off', 0],
  ['1', 'problem', 1],
])('with SOLVE_WITH_SANDBOX=%s, a missing engine is %s', async (setting, state, exitCode) => {
  const environment = { QUAESTIO_SOLVE_WITH_SANDBOX: setting };
  const { stdout, code } = await quaestio(['doctor'], { environment });
  expect(stdout).toMatch(new RegExp(`^${state} +Python sandbox .*systemctl start docker`, 'm'));
  expect(code).toBe(exitCode);
});

test('a damaged store of forms is a problem, by its path', async () => {
  const folder = join(process.env.XDG_DATA_HOME, 'damaged');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'forms.db'), 'This is no database. '.repeat(100));
  const environment = { QUAESTIO_FORMS_PATH: folder };
  const { stdout, code } = await quaestio(['doctor'], { environment });
  expect(stdout).toMatch(/^problem +Forms .*forms\.db/m);
  expect(code).toBe(1);
});

test('on Windows on ARM64, it says that libsql has no build', async () => {
  const pretence = `Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } })`;
  const environment = {
    NODE_OPTIONS: `--import="data:text/javascript,${encodeURIComponent(pretence)}"`,
  };
  const { stdout, code } = await quaestio(['doctor'], { environment });
  expect(stdout).toMatch(/^problem +SQLite .*no build for Windows on ARM64/m);
  expect(code).toBe(1);
});
