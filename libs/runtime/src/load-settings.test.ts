import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSettings } from './load-settings.js';

const TEXT = 'QUAESTIO_KNOWLEDGE_BASE_PATH=C:\\notas\\lição.json\nQUAESTIO_LLM_CONCURRENCY=3\n';

let directory;
beforeEach(() => (directory = mkdtempSync(join(tmpdir(), 'quaestio-env-'))));
afterEach(() => rmSync(directory, { recursive: true }));

function load(content, environment = {}) {
  writeFileSync(join(directory, '.env'), content);
  return loadSettings({ environment, directory });
}

test.each([
  ['UTF-8', TEXT],
  ['a byte order mark and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  [
    'exports, quotes and comments',
    `# Notes\n${TEXT.replace(/(.+)=(.+)/g, "export $1 = '$2' # why")}`,
  ],
  ['a double-quoted Windows path', TEXT.replace(/=(.+)/g, '="$1"')],
])('reads a .env with %s', (_, content) => {
  expect(load(content)).toMatchObject({
    knowledgeBasePath: 'C:\\notas\\lição.json',
    llmConcurrency: 3,
  });
});

test('the environment wins, and can turn the file off', () => {
  expect(load(TEXT, { QUAESTIO_LLM_CONCURRENCY: '5' }).llmConcurrency).toBe(5);
  expect(load(TEXT, { QUAESTIO_DISABLE_DOTENV: 'yes' }).llmConcurrency).toBe(8);
});

test('no .env, or a folder of that name, is no fault', () => {
  expect(loadSettings({ environment: {}, directory }).providers).toEqual({});
  mkdirSync(join(directory, '.env'));
  expect(loadSettings({ environment: {}, directory }).providers).toEqual({});
});
