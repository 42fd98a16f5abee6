import { GradingRequestSchema, InputError, parseInput, type Verdict } from '@quaestio/contracts';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import * as v from 'valibot';
import { flagsAndWords } from './flags-and-words.js';
import { print } from './terminal.js';

const FLAGS = {
  question: { type: 'string' },
  strict: { type: 'boolean' },
  form: { type: 'string' },
  places: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const FLAG_FIELDS = ['question', 'mode', 'form', 'places'] as const;

const EXIT_CODES: Record<Verdict, number> = { equivalent: 0, different: 1, undecided: 3 };

export async function run(args: string[]): Promise<number> {
  const { values, words } = flagsAndWords(args, FLAGS);
  const fromFlags = {
    question: values.question,
    mode: values.strict ? 'strict' : undefined,
    form: values.form,
    places: values.places === undefined ? undefined : Number(values.places),
  };
  if (words.length === 0 && !process.stdin.isTTY) {
    const defaults = parseInput(v.pick(GradingRequestSchema, FLAG_FIELDS), fromFlags);
    return (await import('./grade-lines.js')).gradeLines(defaults);
  }
  if (words.length !== 2) {
    const remedy =
      'needs a key and an answer, as in: quaestio grade "1/2" "0.5", or JSON Lines on stdin';
    throw new InputError('grade', remedy);
  }
  const [expected_answer, proposed_answer] = words;
  const request = parseInput(GradingRequestSchema, {
    expected_answer,
    proposed_answer,
    ...fromFlags,
  });
  const grading = await createQuaestio(loadSettings()).grade(request);
  print(grading, `${grading.verdict}: ${grading.reason}`, values.json);
  return EXIT_CODES[grading.verdict];
}
