import { LIMITS, type Question } from '@quaestio/contracts';
import { optionFaults } from '@quaestio/contracts/internal';
import type { Exam } from '../exam/parse-exam.js';

export interface BankAnswer {
  text: string;
  /** The share of the marks that it earns, in percent. */
  credit: number;
  /** For a number: how far from it an answer may be. */
  tolerance?: number;
}

/** A question as a bank holds it. */
export interface BankItem {
  /** "choice", "short" and "essay" can be represented. Any other is named in a warning. */
  type: string;
  name?: string;
  text: string;
  answers: BankAnswer[];
  category?: string;
  line: number;
  doubts: Set<string>;
  /** Why it could not be read. */
  fault?: string;
}

export function bankExam(items: readonly BankItem[]): Exam {
  const exam: Exam = { questions: [], warnings: [] };
  for (const [index, item] of items.entries()) {
    const label = (item.name ?? item.text).replace(/\s+/g, ' ').slice(0, 50);
    const name = `Question ${index + 1} ("${label}")`;
    const refusal = item.fault ?? whyLeftOut(item);
    if (refusal) {
      exam.warnings.push(`${name} was left out: ${refusal}.`);
      continue;
    }
    const { question, notes } = questionOf(item, String(index + 1));
    exam.questions.push(question);
    for (const note of notes) exam.warnings.push(`${name}: ${note}`);
  }
  return exam;
}

function whyLeftOut({ type, text, answers }: BankItem): string | undefined {
  if (!['choice', 'short', 'essay'].includes(type))
    return `its type, ${type}, cannot be represented`;
  if (text === '') return 'it has no text';
  const isTooLong =
    text.length > LIMITS.questionChars ||
    answers.length > LIMITS.options ||
    answers.some((one) => one.text.length > LIMITS.optionChars);
  if (isTooLong) return 'it is over the size limits of a question';
  const credited = answers.filter(({ credit }) => credit > 0);
  const isMultiple =
    type === 'choice' && credited.length > 1 && credited.every(({ credit }) => credit < 100);
  return isMultiple ? 'its type, multiple response, cannot be represented' : undefined;
}

function questionOf({ type, text, answers, category, line, doubts }: BankItem, id: string) {
  const options = type === 'choice' ? answers.map((answer) => answer.text) : undefined;
  const best = Math.max(0, ...answers.map(({ credit }) => credit));
  const [key, ...others] = answers.filter(({ credit }) => credit > 0 && credit === best);
  const faults = optionFaults(options);
  const question: Question = {
    id,
    question: text,
    ...(options && { options }),
    ...(category && { topic: category }),
    origin: { kind: 'bank', line },
  };
  if (key) question.expected_answer = key.text;
  if (key && options) question.expected_option_index = answers.indexOf(key);
  if (faults.length + doubts.size > 0) question.extraction_warnings = [...faults, ...doubts];

  const notes = [...faults];
  if (!key && type !== 'essay') notes.push('It has no key.');
  if (others.length > 0)
    notes.push(
      `Its key is "${key?.text}"; the bank also accepts ${others.map((one) => `"${one.text}"`).join(', ')}.`,
    );
  if (key?.tolerance)
    notes.push(`Its key is ${key.text}; the bank's tolerance of ${key.tolerance} is not kept.`);
  return { question, notes };
}
