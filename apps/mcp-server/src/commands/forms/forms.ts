import { InputError } from '@quaestio/contracts';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { flagsAndWords } from '../flags-and-words.js';
import { say } from '../terminal.js';
import { type Action, FLAGS, OWN_FLAGS } from './action.js';
import { annul, correctKey, overrule } from './corrections.js';
import { exportCsv, saveAttachments, saveGradebook } from './downloads.js';
import { balance, showLedger } from './ledger.js';
import { change, configure, copy } from './lifecycle.js';
import { review, showHistory, showKeys, showMarks } from './marks.js';
import { deleteSessions, listForms, listSessions } from './records.js';

type OwnFlag = keyof typeof OWN_FLAGS;

interface Entry {
  action: Action;
  /** The fewest and the most words that it takes. */
  words: [number, number];
  usage: string;
  flags?: OwnFlag[];
}

const ONE_SLUG: Omit<Entry, 'action'> = { words: [1, 1], usage: 'one slug' };
const ONE_QUESTION: Omit<Entry, 'action'> = { words: [2, 2], usage: "a slug and a question's id" };

const ACTIONS = new Map<string, Entry>([
  ['list', { action: listForms, words: [0, 0], usage: 'no arguments' }],
  ['sessions', { action: listSessions, words: [0, 1], usage: 'one slug, or none' }],
  ['export', { action: exportCsv, ...ONE_SLUG, flags: ['output'] }],
  [
    'attachments',
    { action: saveAttachments, words: [1, Infinity], usage: 'a slug', flags: ['output'] },
  ],
  ['delete', { action: deleteSessions, words: [1, Infinity], usage: 'session tokens' }],
  ['ledger', { action: showLedger, words: [0, 0], usage: 'no arguments' }],
  ['balance', { action: balance, words: [0, 1], usage: 'a number of tokens, or "unlimited"' }],
  ['marks', { action: showMarks, ...ONE_SLUG }],
  ['gradebook', { action: saveGradebook, ...ONE_SLUG, flags: ['output', 'shape'] }],
  ['review', { action: review, words: [1, 2], usage: 'SLUG [QUESTION]', flags: ['all'] }],
  [
    'overrule',
    {
      action: overrule,
      words: [3, 4],
      usage: 'SLUG QUESTION SESSION [right|wrong|undo]',
      flags: ['points', 'comment', 'equal'],
    },
  ],
  ['keys', { action: showKeys, ...ONE_SLUG }],
  [
    'correct',
    {
      action: correctKey,
      words: [2, 3],
      usage: 'SLUG QUESTION [KEY]',
      flags: ['accept', 'tolerance', 'points'],
    },
  ],
  ['annul', { action: annul(true), ...ONE_QUESTION }],
  ['restore', { action: annul(false), ...ONE_QUESTION }],
  ['history', { action: showHistory, ...ONE_SLUG }],
  ['set', { action: configure, words: [2, Infinity], usage: 'SLUG NAME=VALUE…' }],
  ['copy', { action: copy, words: [1, 2], usage: 'SLUG [TITLE]' }],
  ['close', { action: change('close'), ...ONE_SLUG }],
  ['reopen', { action: change('reopen'), ...ONE_SLUG }],
  ['publish', { action: change('publish'), ...ONE_SLUG }],
  ['unpublish', { action: change('unpublish'), ...ONE_SLUG }],
]);

export async function run(args: string[]): Promise<number> {
  const { values, words: positionals } = flagsAndWords(args, FLAGS);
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
  for (const flag of Object.keys(OWN_FLAGS) as OwnFlag[]) {
    if (values[flag] === undefined || entry.flags?.includes(flag)) continue;
    const takers = [...ACTIONS].filter(([, { flags }]) => flags?.includes(flag));
    throw new InputError(`--${flag}`, `is for ${takers.map(([taker]) => taker).join(' and ')}`);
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
