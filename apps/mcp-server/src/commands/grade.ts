import { GradingRequestSchema, InputError, parseInput, type Verdict } from '@quaestio/contracts';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { flagsAndWords } from './flags-and-words.js';
import { print } from './terminal.js';

const FLAGS = {
  question: { type: 'string' },
  strict: { type: 'boolean' },
  form: { type: 'string' },
  places: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const EXIT_CODES: Record<Verdict, number> = { equivalent: 0, different: 1, undecided: 3 };

export async function run(args: string[]): Promise<number> {
  const { values, words } = flagsAndWords(args, FLAGS);
  if (words.length !== 2) {
    throw new InputError('grade', 'needs a key and an answer, as in: quaestio grade "1/2" "0.5"');
  }
  const request = parseInput(GradingRequestSchema, {
    expected_answer: words[0],
    proposed_answer: words[1],
    question: values.question,
    mode: values.strict ? 'strict' : undefined,
    form: values.form,
    places: values.places === undefined ? undefined : Number(values.places),
  });
  const grading = await createQuaestio(loadSettings()).grade(request);
  print(grading, `${grading.verdict}: ${grading.reason}`, values.json);
  return EXIT_CODES[grading.verdict];
}
