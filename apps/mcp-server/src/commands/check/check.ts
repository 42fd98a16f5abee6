import { type CheckedLine, InputError, type WorkingCheck } from '@quaestio/contracts';
import { decodeText } from '@quaestio/contracts/internal';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { flagsAndWords } from '../flags-and-words.js';
import { fileNamedBy } from '../named-file.js';
import { print } from '../terminal.js';

const FLAGS = { question: { type: 'string' }, json: { type: 'boolean' } } as const;

/** 2 is taken: every command ends with it on bad input. */
const EXIT_CODES: Record<WorkingCheck['verdict'], number> = {
  correct: 0,
  incorrect: 1,
  undecided: 3,
};
const MARKS: Record<CheckedLine['status'], string> = { follows: '✓', wrong: '✗', unread: '?' };

export async function run(args: string[]): Promise<number> {
  const { values, words } = flagsAndWords(args, FLAGS);
  const lines = await linesIn(words);
  const quaestio = createQuaestio(loadSettings());
  const check = await quaestio.checkWorking({ lines, question: values.question });
  print(check, formatCheck(check), values.json);
  return EXIT_CODES[check.verdict];
}

async function linesIn(words: readonly string[]): Promise<string> {
  const [first, second] = words;
  if (first === undefined) {
    throw new InputError('check', 'needs lines or a file, as in: quaestio check "2x = 6" "x = 3"');
  }
  const file = second === undefined ? await fileNamedBy(first) : undefined;
  if (!file) return words.join('\n');
  const text = decodeText(file.bytes);
  if (text.startsWith('%PDF-') || text.includes('\0')) {
    throw new InputError(file.name, 'must be plain text, with a line for each step');
  }
  return text;
}

function formatCheck({ verdict, first_error, finished, lines, hint, warnings }: WorkingCheck) {
  const where = first_error === null ? '' : `, first at line ${first_error}`;
  const isUnfinished = verdict === 'correct' && finished === false;
  return [
    ...lines.map(formatLine),
    '',
    `Verdict: ${verdict}${where}${isUnfinished ? ' so far, but not finished' : ''}`,
    ...(hint === null ? [] : [`Hint: ${hint}`]),
    ...warnings,
  ].join('\n');
}

function formatLine({ line, text, status, reason }: CheckedLine): string {
  const shown = `${MARKS[status]} ${line}. ${text}`;
  return status === 'follows' ? shown : `${shown}\n     ${reason}`;
}
