import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { InputError, parseInput } from '@quaestio/contracts';
import { LOCAL_OWNER } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { KEY_TYPES, type KeyRecord, KeyStore, keysPath } from '../keys/key-store.js';
import { UserName } from '../keys/user-name.js';
import { print, say } from './terminal.js';

const FLAGS = {
  type: { type: 'string' },
  label: { type: 'string' },
  json: { type: 'boolean' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];
type Action = (words: string[], flags: Flags) => Promise<number>;

const ACTIONS = new Map<string, Action>(Object.entries({ create, list, revoke }));

const Type = v.optional(v.picklist(KEY_TYPES), 'agent');
const Label = v.optional(
  v.pipe(v.string(), v.regex(/^\P{Cc}{1,200}$/u, 'must be one line of up to 200 characters')),
);

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [name = '', ...words] = positionals;
  const action = ACTIONS.get(name);
  if (action) return action(words, values);
  const names = [...ACTIONS.keys()].join(', ');
  throw new InputError('keys', `needs one of ${names}; see quaestio --help`);
}

async function create(words: string[], flags: Flags): Promise<number> {
  if (words.length !== 1) throw new InputError('create', 'needs one user, as in: keys create ana');
  const holder = {
    user: parseInput(UserName, words[0], 'USER'),
    type: parseInput(Type, flags.type, '--type'),
    label: parseInput(Label, flags.label, '--label') ?? null,
  };
  const created = await withKeys((keys) => keys.change(() => keys.create(holder)));
  print(created, created.key, flags.json);
  say(`Made ${describe(created)}. Keep it now: it cannot be shown again.`);
  if (holder.user === LOCAL_OWNER) {
    say('It opens the forms and study materials that you keep on this machine.');
  }
  return 0;
}

async function list(words: string[], { json }: Flags): Promise<number> {
  if (words.length > 0) throw new InputError('list', 'takes no arguments');
  const records = existsSync(keysPath()) ? await withKeys((keys) => keys.list()) : [];
  const lines = records.map(({ id, user, type, created_at, revoked_at, label }) =>
    [id, user, type, created_at, revoked_at ? 'revoked' : 'active', label ?? ''].join('\t').trim(),
  );
  print(
    records,
    lines.join('\n') || 'There are no keys. Make one: quaestio keys create USER',
    json,
  );
  return 0;
}

async function revoke(names: string[], { json }: Flags): Promise<number> {
  if (names.length === 0) throw new InputError('revoke', 'needs ids or keys; see keys list');
  const found = await withKeys((keys) => keys.change(() => names.map((name) => keys.revoke(name))));
  const revoked = found.filter((record) => record !== undefined);
  const lines = revoked.map((record) => `Revoked ${describe(record)}.`);
  print(revoked, lines.join('\n') || 'Revoked nothing.', json);
  for (const [index, record] of found.entries()) {
    // It is not quoted: a mistyped key is still nearly a secret.
    if (!record) say(`Argument ${index + 1} names no key: see quaestio keys list`);
  }
  return revoked.length === names.length ? 0 : 1;
}

function describe({ type, id, user }: KeyRecord): string {
  return `the ${type} key ${id} of ${user}`;
}

async function withKeys<Result>(
  use: (keys: KeyStore) => Result | Promise<Result>,
): Promise<Result> {
  const keys = await KeyStore.open();
  try {
    return await use(keys);
  } finally {
    keys.close();
  }
}
