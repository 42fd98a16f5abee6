import { LIMITS, type Origin, type Question } from '@quaestio/contracts';
import { DOUBTS, optionFaults } from '@quaestio/contracts/internal';
import { repeatedId } from '../key/printed-key.js';
import { applyAnswer } from './apply-answer.js';
import { withoutClosingKey } from './closing-key.js';
import { opensPassage } from './cues.js';
import type { Line } from '../layer/line.js';
import { withListedSolutions } from './listed-solutions.js';
import { needsInstruction, withLooseEnds } from './loose-ends.js';
import { withNumberedOptions } from './numbered-options.js';
import { numberRanges } from './number-ranges.js';
import type { Item } from './item.js';
import { bringsPassage, isTitle, type Passage, passagesOf } from './passages.js';
import { withoutPaperwork } from './paperwork.js';
import { withoutPoints } from './points.js';
import { withoutQuestionGrids } from './run-on-lines.js';
import { saidOnce } from './said-once.js';
import { mostCommon, splitQuestions } from './split-questions.js';
import { noteDoubt, type Task, tasksOf } from './tasks.js';
import { unreadAround } from './unread-instructions.js';
import { asks, isHeading, isPlainInstruction, isSimpleOrder, proseIn } from './wording.js';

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
  const { body, answers } = withoutClosingKey(withoutQuestionGrids(withoutPaperwork(lines)));
  const { preamble, warnings, ...split } = splitQuestions(
    withNumberedOptions(withListedSolutions(body)),
  );
  const items = withLooseEnds(split.items);
  const passages = passagesOf(preamble, items);
  const unread = unreadAround(preamble, items, passages);
  const counts = items.flatMap(({ options }) => options?.length ?? []);
  const usual = counts.length >= 2 ? mostCommon(counts.toReversed()) : undefined;
  const isAllChoice = counts.length >= 3 && counts.length >= items.length * 0.8;
  const questions: Question[] = [];
  const isWanted = ({ start: { page = 1 } }: Item) => page >= first && page <= last;
  const [numberUsed, idUsed] = [useCounter(), useCounter()];

  items.forEach((item, index) => {
    const number = item.heading?.id;
    const closingKey = answers.get(number ? numberUsed(number) : String(index + 1));
    const around = [
      ...doubtsAround(
        item,
        passages[index] ?? [],
        items[index + 1],
        bringsPassage(passages, index + 1),
      ),
      ...(unread[index] ?? []),
    ];
    for (const task of tasksOf(item, number, closingKey)) {
      const id = task.id && idUsed(task.id);
      if (!isWanted(task.item)) continue;
      const name = `Question ${id ?? index + 1}`;
      const question = questionOf(task, item, passages[index] ?? [], kind);
      const refusal = whyLeftOut(question, task.item, item.parts ? Infinity : items.length);
      if (refusal) {
        warnings.push(`${name} was left out: ${refusal}.`);
        continue;
      }
      const faults = faultsOf(task.item, usual, isAllChoice && !item.parts);
      const keyFault =
        task.answer && applyAnswer(question, task.answer, task.item.isNumbered ?? false);
      for (const fault of keyFault ? [...faults, keyFault] : faults)
        warnings.push(`${name}: ${fault}`);
      const all = [...new Set([...faults, ...task.doubts, ...around])];
      questions.push({
        ...(id && { id }),
        ...question,
        ...(all.length > 0 && { extraction_warnings: all }),
      });
    }
  });
  return { questions, warnings: saidOnce([...warnings, ...gapsIn(items.filter(isWanted))]) };
}

/** Gives a name's second use the id "7 (2)". */
function useCounter(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return repeatedId(name, uses.get(name) ?? 1);
  };
}

function questionOf(
  { item: { options, start, lines }, texts, context: earlier, points }: Task,
  whole: Item,
  passages: readonly Passage[],
  kind: Origin['kind'],
): Question {
  const nearest = passages.at(-1);
  const order =
    nearest?.instruction && needsInstruction(whole) && texts.length > 0 ? nearest : undefined;
  const context = passages
    .filter((one) => one !== order && !(one.instruction && addsNothing(one.text, whole)))
    .map(({ text }) => text)
    .concat(earlier)
    .join('\n\n')
    .slice(0, LIMITS.contextChars);
  const isOcr = [...whole.lines, ...lines].some((line) => line.isOcr);
  const origin: Origin = { kind: isOcr ? 'ocr' : kind };
  if (start.page !== undefined) origin.page = start.page;
  if (start.number !== undefined) origin.line = start.number;
  const worth = points ?? (order?.instruction && pointsForEach(order.instruction));
  return {
    question: (order ? [order.text, ...texts] : texts).join('\n') || (options ? NO_STEM : ''),
    ...(options && { options }),
    ...(context && { context }),
    ...(worth !== undefined && { points: worth }),
    origin,
  };
}

/** An order for a list of expressions is not meant for a question that gives its own. */
function addsNothing(instruction: string, { stem }: Item): boolean {
  return isPlainInstruction(instruction) || (isSimpleOrder(instruction) && asks(proseIn(stem)));
}

function pointsForEach(instruction: readonly Line[]): number | undefined {
  const { worth } = withoutPoints(instruction);
  return worth?.isEach ? worth.amount : undefined;
}

const NO_STEM = '[no text]';

function whyLeftOut({ question, options }: Question, { heading, answer }: Item, count: number) {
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

function doubtsAround(
  { lines, after, parts }: Item,
  passages: readonly Passage[],
  next: Item | undefined,
  isPassedOn: boolean,
): string[] {
  const doubts = passages.flatMap((one) => one.doubts);
  if (parts) {
    const isForNext =
      isPassedOn &&
      next &&
      (needsInstruction(next) ||
        after.some(({ text }) => opensPassage(text) || isPlainInstruction(text)));
    return [...doubts, (isForNext ? undefined : noteDoubt(after)) ?? []].flat();
  }
  const page = lines.at(-1)?.page;
  const isUnread = ({ text, page: own }: Line) =>
    own === page && /[\p{L}\p{N}]/u.test(text) && (!isTitle(text) || !/\p{L}{3}/u.test(text));
  const unread = isPassedOn ? undefined : after.find((line) => isUnread(line) && !isHeading(line));
  if (unread) doubts.push(`Text after it was left out, from "${unread.text.trim().slice(0, 40)}".`);
  return doubts;
}

function faultsOf(
  { options, stem }: Item,
  usual: number | undefined,
  isAllChoice: boolean,
): string[] {
  if (!options) return isAllChoice ? [DOUBTS.noOptions] : [];
  const faults = options.every((option) => option === '')
    ? [DOUBTS.blankOptions]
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

function gapsIn(items: readonly Item[]): string[] {
  const headings = [...new Set(items.flatMap(({ heading }) => heading ?? []))];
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
