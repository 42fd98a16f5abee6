import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { allowedFiles } from './allowed-files.js';

const base = mkdtempSync(join(tmpdir(), 'quaestio-files-'));
const at = (path) => join(base, path);
const read = async (location, allowed?, cwd = at('work')) =>
  Buffer.from(await allowedFiles(allowed, cwd).read(location, { maxBytes: 20 })).toString();

beforeAll(() => {
  for (const path of [
    'work/a é.xml',
    'work/.env',
    'work/.out/b.xml',
    'work-2/c.xml',
    'work/a-name-over-the-limit.xml',
  ]) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), path);
  }
  symlinkSync(at('work-2'), at('work/door'));
  symlinkSync(at('work/.env'), at('work/settings.xml'));
  symlinkSync(at('work'), at('alias'));
});
afterAll(() => rmSync(base, { recursive: true }));

test.each([
  'a é.xml',
  at('work/a é.xml'),
  pathToFileURL(at('work/a é.xml')).href,
  at('alias/a é.xml'),
])('reads from the working directory, form %#', async (location) => {
  expect(await read(location)).toBe('work/a é.xml');
});

test.each(['../work-2/c.xml', 'door/c.xml', 'door/absent.xml', '../absent.xml'])(
  'refuses %s, and says how to allow it',
  async (location) => {
    await expect(read(location)).rejects.toThrow(/outside the allowed.*QUAESTIO_ALLOWED_DIRS/);
  },
);

test.each(['.env', '.out/b.xml', 'settings.xml'])(
  'never reads the dotfile %s',
  async (location) => {
    await expect(read(location)).rejects.toThrow(/dotfile/);
  },
);

test.each([delimiter, ', '])(
  'reads from folders joined by %j, in place of the default',
  async (mark) => {
    const allowed = [at('work-2'), at('work/.out')].join(mark);
    expect(await read('door/c.xml', allowed)).toBe('work-2/c.xml');
    expect(await read('.out/b.xml', allowed)).toBe('work/.out/b.xml');
    await expect(read('a é.xml', allowed)).rejects.toThrow(/outside/);
  },
);

test('an allowed folder may be a link', async () => {
  expect(await read('a é.xml', at('alias'))).toBe('work/a é.xml');
});

test('allows nothing when the working directory is the root', async () => {
  await expect(read(at('work/a é.xml'), undefined, parse(base).root)).rejects.toThrow(
    /filesystem root/,
  );
});

test.each([
  ['absent.xml', /does not exist/],
  ['.', /is a folder/],
  ['a-name-over-the-limit.xml', /over the limit of 20/],
])('names what is wrong with %s', async (location, cause) => {
  await expect(read(location)).rejects.toThrow(cause);
});
