import { parseArgs } from 'node:util';
import { InputError } from '@quaestio/contracts';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { say } from '../terminal.js';
import type { Action } from './action.js';
import { exportCsv, saveAttachments } from './downloads.js';
import { balance, showLedger } from './ledger.js';
import { deleteSessions, listForms, listSessions } from './records.js';

const FLAGS = {
  user: { type: 'string' },
  output: { type: 'string' },
  json: { type: 'boolean' },
} as const;

interface Entry {
  action: Action;
  /** The fewest and the most words that it takes. */
  words: [number, number];
  usage: string;
  writesFiles?: true;
}

const ACTIONS = new Map<string, Entry>([
  ['list', { action: listForms, words: [0, 0], usage: 'no arguments' }],
  ['sessions', { action: listSessions, words: [0, 1], usage: 'one slug, or none' }],
  ['export', { action: exportCsv, words: [1, 1], usage: 'one slug', writesFiles: true }],
  [
    'attachments',
    { action: saveAttachments, words: [1, Infinity], usage: 'a slug', writesFiles: true },
  ],
  ['delete', { action: deleteSessions, words: [1, Infinity], usage: 'session tokens' }],
  ['ledger', { action: showLedger, words: [0, 0], usage: 'no arguments' }],
  ['balance', { action: balance, words: [0, 1], usage: 'a number of tokens, or "unlimited"' }],
]);

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [name = '', ...words] = positionals;
  const entry = ACTIONS.get(name);
  if (!entry) {
    const names = [...ACTIONS.keys()].join(', ');
    throw new InputError('forms', `needs one of ${names}; see quaestio --help`);
  }
  const [fewest, most] = entry.words;
  if (words.length < fewest || words.length > most) {
    throw new InputError(name, `takes ${entry.usage}; see quaestio --help`);
  }
  if (values.output !== undefined && !entry.writesFiles) {
    throw new InputError('--output', 'is for export and attachments');
  }
  // An unset shell variable must not name a user.
  if (values.user === '') throw new InputError('--user', 'needs a name; see quaestio keys list');

  const settings = loadSettings();
  settings.warnings.forEach(say);
  const quaestio = createQuaestio(settings, { owner: values.user?.normalize() });
  try {
    return await entry.action(quaestio.forms, words, values);
  } finally {
    await quaestio.close();
  }
}
