import { LIMITS, type Question } from '@quaestio/contracts';
import { optionFaults, optionLabel } from '@quaestio/contracts/internal';
import { someOf } from '../dataset/some-of.js';
import type { Exam } from '../exam/parse-exam.js';
import type { BankItem } from './bank-item.js';
import { keyOf } from './bank-key.js';
import { askedAt } from './gaps.js';

const LEFT_OUT = 'left out: ';

/** A bank's questions. What holds of several is said once, with their number and their names. */
export function bankExam(items: readonly BankItem[]): Exam {
  const questions: Question[] = [];
  const namesByNote = new Map<string, string[]>();
  for (const [id, item] of items.flatMap((one, index) => partsOf(one, String(index + 1)))) {
    const refusal = item.fault ?? whyLeftOut(item);
    const read = refusal ? undefined : questionOf(item, id);
    if (read) questions.push(read.question);
    const label = (item.name ?? item.text).replace(/\s+/g, ' ').slice(0, 50);
    for (const note of new Set(read?.notes ?? [`${LEFT_OUT}${refusal}.`])) {
      const names = namesByNote.get(note) ?? [];
      names.push(`${id} ("${label}")`);
      namesByNote.set(note, names);
    }
  }
  return { questions, warnings: [...namesByNote].map(([note, names]) => warningOf(note, names)) };
}

function warningOf(note: string, names: readonly string[]): string {
  const isLeftOut = note.startsWith(LEFT_OUT);
  if (names.length === 1) return `Question ${names[0]}${isLeftOut ? ' was' : ':'} ${note}`;
  const opening = isLeftOut
    ? `Each of ${names.length} questions was`
    : `For each of ${names.length} questions:`;
  return `${opening} ${note} They are ${someOf(names)}.`;
}

/** Each gap of several is a question, lettered as the part of a worksheet is. */
function partsOf(item: BankItem, id: string): [string, BankItem][] {
  const { gaps } = item;
  if (!gaps || item.fault || isTooLarge(item)) return [[id, item]];
  return gaps.map((gap, index) => {
    const { text, doubt } = askedAt(item.text, index);
    const doubts = doubt ? new Set([...item.doubts, doubt]) : item.doubts;
    const letter = index < 26 ? optionLabel(index).toLowerCase() : `-${index + 1}`;
    const points = gap.points ?? (item.points && item.points / gaps.length);
    return [gaps.length > 1 ? id + letter : id, { ...item, ...gap, text, doubts, points }];
  });
}

function isTooLarge({ text, context = '', answers, gaps = [] }: BankItem): boolean {
  return (
    text.length > LIMITS.questionChars ||
    context.length > LIMITS.contextChars ||
    Math.max(answers.length, gaps.length) > LIMITS.options ||
    answers.some((one) => one.text.length > LIMITS.optionChars)
  );
}

function whyLeftOut(item: BankItem): string | undefined {
  const { type, text, answers } = item;
  if (isTooLarge(item)) return 'it is over the size limits of a question';
  const credited = answers.filter(({ credit }) => credit > 0);
  const isMultiple =
    type === 'choice' && credited.length > 1 && credited.every(({ credit }) => credit < 100);
  if (isMultiple || !['choice', 'short', 'essay'].includes(type)) {
    return `its type, ${isMultiple ? 'multiple response' : type}, cannot be represented`;
  }
  return text === '' ? 'it has no text' : undefined;
}

function questionOf(item: BankItem, id: string): { question: Question; notes: string[] } {
  const { type, text, context, answers, category, line, doubts, points = NaN } = item;
  const options = type === 'choice' ? answers.map((answer) => answer.text) : undefined;
  const faults = optionFaults(options);
  const { key, notes } = keyOf(item);
  const question: Question = {
    id,
    question: text,
    ...(options && { options }),
    ...(context && { context }),
    ...(category && { topic: category }),
    origin: { kind: 'bank', line },
    ...key,
    ...(points >= 0 && { points }),
    ...(faults.length + doubts.size > 0 && { extraction_warnings: [...faults, ...doubts] }),
  };
  return { question, notes: [...faults, ...notes, ...(item.notes ?? [])] };
}
