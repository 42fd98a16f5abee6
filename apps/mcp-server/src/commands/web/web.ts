import { parseArgs } from 'node:util';
import { InputError } from '@quaestio/contracts';
import { LOCAL_OWNER } from '@quaestio/contracts/internal';
import { loadSettings } from '@quaestio/runtime';
import { fillDemo } from '@quaestio/web';
import type { AddressFlags } from '../../http/address.js';
import { serveHttp } from '../../http/serve-http.js';
import { whileServing } from '../while-serving.js';
import { systemLanguage, useThrowawayStores } from './demo.js';
import { invite, signOut } from './owners.js';

const FLAGS = {
  host: { type: 'string' },
  port: { type: 'string' },
  demo: { type: 'boolean' },
} as const;

const ACTIONS = new Map([
  ['invite', invite],
  ['sign-out', signOut],
]);

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { demo, ...address } = values;
  const [name, ...words] = positionals;
  if (name === undefined) {
    await serve(address, demo);
    return 0;
  }
  const action = ACTIONS.get(name);
  if (!action) throw new InputError(name, 'is not invite or sign-out; see quaestio --help');
  if (demo) throw new InputError('--demo', `does not go with ${name}`);
  await action(words, address);
  return 0;
}

async function serve(address: AddressFlags, isDemo = false): Promise<void> {
  if (isDemo) useThrowawayStores();
  await whileServing(loadSettings(), async (quaestio) => {
    if (isDemo) {
      console.error('This is a demonstration: nothing is kept once it stops.');
      await fillDemo(quaestio.forms, systemLanguage());
    }
    await serveHttp(quaestio, { ...address, web: true, invites: LOCAL_OWNER });
  });
}
