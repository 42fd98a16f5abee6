import { LIMITS, type Origin, type Question } from '@quaestio/contracts';
import { optionFaults } from '@quaestio/contracts/internal';
import { repeatedId } from '../key/printed-key.js';
import { applyAnswer } from './apply-answer.js';
import { withoutClosingKey } from './closing-key.js';
import { joinLines } from './join-lines.js';
import { doubtsIn, type Line } from '../layer/line.js';
import { numberRanges } from './number-ranges.js';
import type { Part } from './part.js';
import { bringsPassage, isTitle, type Passage, passagesOf } from './passages.js';
import { mostCommon, splitQuestions } from './split-questions.js';
import { unreadAround } from './unread-instructions.js';

export interface Exam {
  questions: Question[];
  warnings: string[];
}

/** Longer text with no numbers and no options is prose, not one question. */
const LONE_QUESTION_CHARS = 3_000;

/** The questions in a document's lines, with their passages, keys and doubts: those that start in a range of pages. */
export function parseExam(
  lines: readonly Line[],
  kind: Origin['kind'],
  [first, last] = [1, Infinity],
): Exam {
  const { body, answers } = withoutClosingKey(lines);
  const { preamble, parts, warnings } = splitQuestions(body);
  const passages = passagesOf(preamble, parts);
  const unread = unreadAround(preamble, parts, passages);
  const counts = parts.flatMap(({ options }) => options?.length ?? []);
  const usual = counts.length >= 2 ? mostCommon(counts.toReversed()) : undefined;
  const isAllChoice = counts.length >= 3 && counts.length >= parts.length * 0.8;
  const uses = new Map<string, number>();
  const questions: Question[] = [];
  const isWanted = ({ start: { page = 1 } }: Part) => page >= first && page <= last;

  parts.forEach((part, index) => {
    const number = part.heading?.id;
    if (number !== undefined) uses.set(number, (uses.get(number) ?? 0) + 1);
    if (!isWanted(part)) return;
    const id = number && repeatedId(number, uses.get(number) ?? 1);
    const name = `Question ${id ?? index + 1}`;
    const question = questionOf(part, passages[index] ?? [], kind);
    const refusal = whyLeftOut(question, part, parts.length);
    if (refusal) {
      warnings.push(`${name} was left out: ${refusal}.`);
      return;
    }

    const isPassedOn = bringsPassage(passages, index + 1);
    const doubts = doubtsOf(part, passages[index] ?? [], isPassedOn);
    const faults = faultsOf(part, usual, isAllChoice);
    const answer = part.answer ?? answers.get(id ?? String(index + 1));
    const keyFault = answer && applyAnswer(question, answer, part.isNumbered ?? false);
    for (const fault of keyFault ? [...faults, keyFault] : faults)
      warnings.push(`${name}: ${fault}`);
    const all = [...faults, ...doubts, ...(unread[index] ?? [])];
    questions.push({
      ...(id && { id }),
      ...question,
      ...(all.length > 0 && { extraction_warnings: all }),
    });
  });
  return { questions, warnings: [...warnings, ...gapsIn(parts.filter(isWanted))] };
}

function questionOf(
  { stem, options, start, lines }: Part,
  passages: readonly Passage[],
  kind: Origin['kind'],
): Question {
  const filled = stem.filter(({ text }) => text.trim() !== '');
  const context = passages
    .map(({ text }) => text)
    .join('\n\n')
    .slice(0, LIMITS.contextChars);
  const origin: Origin = { kind: lines.some(({ isOcr }) => isOcr) ? 'ocr' : kind };
  if (start.page !== undefined) origin.page = start.page;
  if (start.number !== undefined) origin.line = start.number;
  const question = joinLines(filled).trim() || (options ? NO_STEM : '');
  return { question, ...(options && { options }), ...(context && { context }), origin };
}

const NO_STEM = '[no text]';

function whyLeftOut({ question, options }: Question, { heading, answer }: Part, count: number) {
  if (question === '') return 'it has no text';
  const isProse =
    !heading &&
    !options &&
    answer === undefined &&
    count === 1 &&
    question.length > LONE_QUESTION_CHARS;
  if (isProse) return 'the text has no numbered questions and no options';
  if (question.length > LIMITS.questionChars)
    return `it has over ${LIMITS.questionChars} characters`;
  const isTooLong = options?.some((option) => option.length > LIMITS.optionChars);
  return isTooLong ? `an option has over ${LIMITS.optionChars} characters` : undefined;
}

function doubtsOf(
  { lines, after }: Part,
  passages: readonly Passage[],
  isPassedOn: boolean,
): string[] {
  const doubts = [...lines.flatMap(doubtsIn), ...passages.flatMap((one) => one.doubts ?? [])];
  const page = lines.at(-1)?.page;
  const isUnread = ({ text, page: own }: Line) =>
    own === page && /[\p{L}\p{N}]/u.test(text) && (!isTitle(text) || !/\p{L}{3}/u.test(text));
  const unread = isPassedOn ? undefined : after.find(isUnread);
  if (unread) doubts.push(`Text after it was left out, from "${unread.text.trim().slice(0, 40)}".`);
  return [...new Set(doubts)];
}

function faultsOf(
  { options, stem }: Part,
  usual: number | undefined,
  isAllChoice: boolean,
): string[] {
  if (!options) return isAllChoice ? ['It has no options, unlike most of the others.'] : [];
  const faults = options.every((option) => option === '')
    ? ['Its options have no text: they may be pictures.']
    : optionFaults(options).map((fault) =>
        fault.replace('is empty.', 'has no text: it may be a picture.'),
      );
  if (usual !== undefined && options.length !== usual) {
    faults.push(`It has ${options.length} options, where most have ${usual}.`);
  }
  if (stem.every(({ text }) => text.trim() === ''))
    faults.push('It has no text before its options.');
  return faults;
}

function gapsIn(parts: readonly Part[]): string[] {
  const headings = parts.flatMap(({ heading }) => heading ?? []);
  return headings.flatMap((heading, index) => {
    const before = headings[index - 1];
    if (before?.series !== heading.series || heading.value === before.value + 1) return [];
    if (heading.value <= before.value) {
      return `The numbering goes back from ${before.id} to ${heading.id}; a repeated number gets an id such as "${repeatedId(heading.id, 2)}".`;
    }
    const missing = Array.from(
      { length: heading.value - before.value - 1 },
      (_one, step) => before.value + step + 1,
    );
    return `The numbering jumps from ${before.id} to ${heading.id}: question ${numberRanges(missing)} was not found.`;
  });
}
