import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { InputError, type Practice } from '@quaestio/contracts';
import { printable } from '@quaestio/contracts/internal';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { flagsAndWords } from '../flags-and-words.js';
import { counted, refuseOutput, say } from '../terminal.js';
import { asGift, asMoodleXml, isMarkedAsText } from './banks.js';
import { asPage, asText } from './sheets.js';

const FLAGS = {
  count: { type: 'string' },
  seed: { type: 'string' },
  options: { type: 'string' },
  format: { type: 'string' },
  output: { type: 'string' },
  json: { type: 'boolean' },
} as const;

interface Format {
  name: string;
  ending: string;
  write(practice: Practice): string;
  isBank?: boolean;
}

const FORMATS: Format[] = [
  { name: 'text', ending: '.txt', write: asText },
  { name: 'html', ending: '.html', write: asPage },
  { name: 'moodle', ending: '.xml', write: asMoodleXml, isBank: true },
  { name: 'gift', ending: '.gift', write: asGift, isBank: true },
  { name: 'json', ending: '.json', write: (practice) => JSON.stringify(practice, null, 2) },
];

const MARKED_AS_TEXT =
  'Moodle compares these answers as text, so it marks an equal one in another form wrong. With --options they become multiple choice.';

export async function run(args: string[]): Promise<number> {
  const { values, words } = flagsAndWords(args, FLAGS);
  if (words.length === 0) {
    throw new InputError('practice', 'needs a question, as in: quaestio practice "Solve 2x = 6"');
  }
  const { output } = values;
  const format = formatOf(values.json ? 'json' : values.format, output);
  const practice = await createQuaestio(loadSettings()).practice({
    question: words.join(' '),
    count: numberIn(values.count),
    seed: numberIn(values.seed),
    options: numberIn(values.options),
  });
  practice.warnings.forEach((warning) => say(warning));
  if (format.isBank && practice.questions.some(isMarkedAsText)) say(MARKED_AS_TEXT);

  const text = printable(format.write(practice));
  if (output === undefined) console.log('%s', text);
  else {
    await writeFile(output, `${text}\n`).catch(refuseOutput);
    say(`Wrote ${counted(practice.questions.length, 'question')} to ${output}.`);
  }
  return 0;
}

const numberIn = (flag: string | undefined) => (flag === undefined ? undefined : Number(flag));

function formatOf(named: string | undefined, output = 'sheet.txt'): Format {
  const format = FORMATS.find(({ name, ending }) =>
    named === undefined ? ending === extname(output).toLowerCase() : name === named,
  );
  if (format) return format;
  const listed = (key: 'name' | 'ending') => FORMATS.map((one) => one[key]).join(', ');
  throw named === undefined
    ? new InputError('--output', `must end in one of ${listed('ending')}, unless --format is given`)
    : new InputError('--format', `must be one of ${listed('name')}`);
}
