import { InputError } from '@quaestio/contracts';
import { printable } from '@quaestio/contracts/internal';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { flagsAndWords } from '../flags-and-words.js';
import { print } from '../terminal.js';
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
  const { values, words } = flagsAndWords(args, FLAGS);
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
    print(result, formatBatch(questions, batch), json);
    return batch.failed > 0 ? 1 : 0;
  }
  const answer = await quaestio.solve({
    ...found,
    options: options ?? found.options,
    context: context ?? found.context,
    setup: setup ?? found.setup,
  });
  print(answer, formatAnswer(answer), json);
  return answer.status === 'error' ? 1 : 0;
}
