import { InputError, parseInput } from '@quaestio/contracts';
import { LOCAL_OWNER } from '@quaestio/contracts/internal';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { createWeb, type Web } from '@quaestio/web';
import { type AddressFlags, addressFrom, originOf } from '../../http/address.js';
import { UserName } from '../../keys/user-name.js';
import { counted, say } from '../terminal.js';

export async function invite(words: string[], flags: AddressFlags): Promise<void> {
  const user = userIn(words.length === 0 ? [LOCAL_OWNER] : words, 'invite');
  const origin = loadSettings().web.url ?? originOf(addressFrom(flags));
  console.log(origin + (await withWeb((web) => web.invite(user))));
  say(`This link signs one browser in as ${user}. It works once, within a week.`);
}

export async function signOut(words: string[]): Promise<void> {
  const user = userIn(words, 'sign-out');
  const ended = await withWeb((web) => web.signOut(user));
  console.log(`Ended ${counted(ended, 'sign-in')} of ${user}, unused links included.`);
  say('Their API keys still work: see quaestio keys list');
}

function userIn(words: string[], action: string): string {
  if (words.length === 1) return parseInput(UserName, words[0], 'USER');
  throw new InputError(action, `needs one user, as in: web ${action} ana`);
}

async function withWeb<Result>(use: (web: Web) => Promise<Result>): Promise<Result> {
  const web = await createWeb({ quaestio: createQuaestio(loadSettings()), onError: console.error });
  try {
    return await use(web);
  } finally {
    await web.close();
  }
}
