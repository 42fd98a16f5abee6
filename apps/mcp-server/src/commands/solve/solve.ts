import { parseArgs } from 'node:util';
import { InputError } from '@quaestio/contracts';
import { printable } from '@quaestio/contracts/internal';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { formatAnswer } from './format-answer.js';
import { formatBatch } from './format-batch.js';
import { questionsIn, readQuestion } from './read-question.js';

const FLAGS = {
  option: { type: 'string', multiple: true },
  context: { type: 'string' },
  setup: { type: 'string' },
  language: { type: 'string' },
  json: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<number> {
  const { flags, words } = separateFlags(args);
  const { values } = parseArgs({ args: flags, options: FLAGS });
  if (words.length === 0) {
    throw new InputError(
      'solve',
      'needs a question or a file, as in: quaestio solve "What is 2 + 2?"',
    );
  }
  const settings = loadSettings();
  for (const warning of settings.warnings) console.error(warning);

  const quaestio = createQuaestio(settings);
  const { option: options, context, setup, language, json } = values;
  const input = await readQuestion(words.join(' '));
  const found =
    'bytes' in input
      ? await questionsIn(input, quaestio, { language, isOne: options !== undefined })
      : input;
  if ('questions' in found) {
    if (setup !== undefined) throw new InputError('--setup', 'goes with one question, not an exam');
    const questions = found.questions.map((one) => ({ ...one, context: context ?? one.context }));
    for (const warning of found.warnings) console.error(printable(warning));
    const batch = await quaestio.solveBatch(questions);
    const result = { ...batch, parse_warnings: found.warnings };
    console.log(json ? JSON.stringify(result, null, 2) : formatBatch(questions, batch));
    return batch.failed > 0 ? 1 : 0;
  }
  const answer = await quaestio.solve({
    ...found,
    options: options ?? found.options,
    context: context ?? found.context,
    setup: setup ?? found.setup,
  });
  console.log(json ? JSON.stringify(answer, null, 2) : formatAnswer(answer));
  return answer.status === 'error' ? 1 : 0;
}

/** A question or an option may begin with a minus sign, which `parseArgs` would take for a flag. */
function separateFlags(args: readonly string[]) {
  const flags: string[] = [];
  const words: string[] = [];
  const rest = [...args];
  for (let arg; (arg = rest.shift()) !== undefined;) {
    const takesValue = ['--option', '--context', '--setup', '--language'].includes(arg);
    const hasValue = rest[0] !== undefined && !isFlag(rest[0]);
    if (arg === '--') words.push(...rest.splice(0));
    else if (takesValue && hasValue) flags.push(`${arg}=${rest.shift()}`);
    else (isFlag(arg) ? flags : words).push(arg);
  }
  return { flags, words };
}

function isFlag(arg: string): boolean {
  return /^--[a-z][a-z-]*(=|$)/.test(arg);
}
