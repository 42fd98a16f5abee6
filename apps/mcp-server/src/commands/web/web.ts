import { parseArgs } from 'node:util';
import { InputError } from '@quaestio/contracts';
import { LOCAL_OWNER } from '@quaestio/contracts/internal';
import { loadSettings } from '@quaestio/runtime';
import { serveHttp } from '../../http/serve-http.js';
import { whileServing } from '../while-serving.js';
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
    await whileServing(loadSettings(), (quaestio) =>
      serveHttp(quaestio, { ...address, web: true, invites: LOCAL_OWNER }),
    );
    return 0;
  }
  const action = ACTIONS.get(name);
  if (!action) throw new InputError(name, 'is not invite or sign-out; see quaestio --help');
  if (demo) throw new InputError('--demo', `does not go with ${name}`);
  await action(words, address);
  return 0;
}
