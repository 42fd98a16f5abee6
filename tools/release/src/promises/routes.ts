import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from '@quaestio/runtime';
import { type ApiKeys, createWeb } from '@quaestio/web';

/** No request is served, so no key is ever asked for. */
const KEYS = {} as ApiKeys;

/** The web app's routes. The three that take an API key are held by the server's own tests. */
export async function routeFacts(): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'quaestio-routes-'));
  const quaestio = createQuaestio(parseSettings({}));
  const path = join(folder, 'web.db');
  const web = await createWeb({ quaestio, keys: KEYS, path, onError: console.error });
  await web.close();
  await quaestio.close();
  rmSync(folder, { recursive: true });
  return [...web.routes];
}
