import { existsSync, readdirSync, readFileSync, writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { quaestio } from '../testing/binary.js';
import { bearer, createSite, post } from '../testing/http.js';

async function newSite() {
  const site = await createSite();
  const run = (...args) => quaestio(['keys', ...args], { environment: site.environment });
  return { ...site, run };
}

test('a key is shown once, works on a running server, and ends as it is revoked', async () => {
  const { run, serve, folder } = await newSite();
  const server = await serve();
  const created = await run('create', 'joão', '--label', 'Laptop');
  expect(created.stdout).toMatch(/^qk_[0-9a-f]{12}_[0-9a-f]{64}\n$/);
  const key = created.stdout.trim();
  const [, id, secret] = key.split('_');
  expect((await post(server.url, bearer(key))).status).toBe(200);

  expect((await run('list')).stdout).toMatch(
    RegExp(`^${id}\tjoão\tagent\t\\S+\tactive\tLaptop\n$`),
  );
  expect(await run('revoke', id)).toMatchObject({ code: 0, stderr: '' });
  expect((await post(server.url, bearer(key))).status).toBe(401);
  const listed = await run('list', '--json');
  expect(JSON.parse(listed.stdout)).toMatchObject([{ id, revoked_at: expect.any(String) }]);

  const stores = join(folder, 'quaestio');
  const stored = readdirSync(stores).map((name) => readFileSync(join(stores, name), 'latin1'));
  expect([...stored, listed.stdout, server.log()].join()).not.toContain(secret);
});

test('revoke takes the key itself, and fails on one that it does not know', async () => {
  const { run, keys, keyFor } = await newSite();
  const [leaked, other] = [keyFor('ana'), keyFor('ana')];
  const { code, stderr } = await run('revoke', leaked, `${other}0`);
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/^Argument 2 names no key/),
  });
  expect([keys.find(leaked), keys.find(other)?.user]).toEqual([undefined, 'ana']);
});

test('a key for the local user comes with a word on what it opens', async () => {
  const { run } = await newSite();
  const { stdout, stderr } = await run('create', 'local', '--type', 'export', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ user: 'local', type: 'export' });
  expect(stderr).toMatch(/that you keep on this machine/);
});

test.each([
  [[], /needs one of create, list, revoke/],
  [['create'], /needs one user/],
  [['create', 'Ana'], /USER: must be .* lower-case/],
  [['create', '../ana'], /USER: must be/],
  [['create', 'ana', '--type', 'admin'], /--type: expected .*agent.*export/],
  [['create', 'ana', '--label', 'a\nb'], /--label: must be one line/],
  [['revoke'], /needs ids or keys/],
])('keys %j is a usage error', async (args, message) => {
  const result = await quaestio(['keys', ...args]);
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('listing makes no store', async () => {
  expect((await quaestio(['keys', 'list'])).stdout).toMatch(/There are no keys/);
  expect(existsSync(process.env.XDG_DATA_HOME)).toBe(false);
});

test('a damaged store is named, and left as it is', async () => {
  const { folder } = await newSite();
  const path = join(folder, 'other', 'quaestio', 'keys.db');
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, 'not a database');
  const environment = { XDG_DATA_HOME: join(folder, 'other') };
  const { code, stderr } = await quaestio(['keys', 'create', 'ana'], { environment });
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/keys\.db is damaged/),
  });
  expect(readFileSync(path, 'utf8')).toBe('not a database');
});
