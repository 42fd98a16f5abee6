import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { createSite } from '../testing/http.js';
import { KeyStore } from './key-store.js';

/** Made for the sample alone: they open nothing else. */
const SAMPLE_KEYS = {
  agent: 'qk_afa065702a04_10468ee466d557c1ac3f626bac673455fa10410df22b92cf4957aa6a7ae18db1',
  export: 'qk_af3074d82522_5cb2ccab98291accaaafd20cdd1282155a93b8920c0bcb9cba8271cf63b9da3a',
  revoked: 'qk_03a66c6fd614_f58346fb564c62f4ecdb88f2af021c569c2ddb71bea0130922e61e419988f3a2',
};

test('a held store opens and admits its keys, and a change waits for it', async () => {
  const site = await createSite();
  const key = site.keyFor('ana');
  const path = join(site.folder, 'quaestio', 'keys.db');
  const other = new Libsql(path);
  other.exec('BEGIN IMMEDIATE');
  const keys = await KeyStore.open(path);
  keys.assertWritable();
  const revoking = keys.change(() => keys.revoke(key));
  await sleep(50);
  expect(keys.find(key).user).toBe('ana');
  other.exec('ROLLBACK');
  await revoking;
  expect(keys.find(key)).toBeUndefined();
  keys.close();
});

test('a store of format 1 opens whole, and its keys hold', async () => {
  const path = join((await createSite()).folder, 'sample.db');
  copyFileSync(new URL('fixtures/format-1.db', import.meta.url), path);
  const keys = await KeyStore.open(path);
  expect(keys.list()).toHaveLength(3);
  expect(keys.find(SAMPLE_KEYS.agent)).toEqual({
    id: SAMPLE_KEYS.agent.split('_')[1],
    user: 'joão',
    type: 'agent',
    label: 'Laptop',
    created_at: expect.stringMatching(/^\d{4}-.+Z$/),
    revoked_at: null,
  });
  expect(keys.find(SAMPLE_KEYS.export)).toMatchObject({ user: 'ana', type: 'export' });
  expect(keys.find(SAMPLE_KEYS.revoked)).toBeUndefined();
  expect(keys.find(keys.create({ user: 'bia', type: 'agent', label: null }).key).user).toBe('bia');
  keys.close();
});
