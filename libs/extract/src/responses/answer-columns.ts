import type { ColumnLog } from '../dataset/columns.js';
import type { DatasetItem } from '../dataset/item.js';
import { type QuestionFinder, questionNumber } from '../dataset/question-finder.js';
import { someOf } from '../dataset/some-of.js';
import { pointsIn } from '../dataset/terms.js';
import { fieldNamed } from '../lexicon/words.js';
import type { Heading } from './headings.js';

export interface AnswerColumn {
  column: number;
  name: string;
  /** Undefined for a question that the key lacks. */
  position: number | undefined;
  /** Its question is that of an earlier column. */
  isSecond: boolean;
  /** The column that has the question's words in each row. */
  wordsColumn: number | undefined;
}

const WORTH = /\((\d[\d.,]*\s*\p{L}+\.?)\)\s*$/u;

/** A bare key has no words to find in a form's headings, so those that are left are taken in order. */
export function withQuestionsInOrder(
  headings: Heading[],
  items: readonly DatasetItem[],
  finder: QuestionFinder,
): Heading[] {
  const unknown = headings.filter(isUnknown);
  const positions = finder.all();
  const isOpen = items[0]?.isBare && !headings.some(({ role }) => role === 'answers');
  // Under "Question", the rows are the questions, and the other headings may be pupils.
  const isTurned = unknown.some(({ name }) => fieldNamed(name)?.field === 'question');
  if (!isOpen || isTurned || unknown.length !== positions.length) return headings;
  return headings.map((heading) => {
    const item = items[positions[unknown.indexOf(heading)] ?? -1];
    return item
      ? { ...heading, role: 'answers', question: item.number ?? item.id, isByOrder: true }
      : heading;
  });
}

export function isUnknown({ name, role }: Heading): boolean {
  return role === 'unknown' && name.trim() !== '';
}

/** Gives each column of answers its question. Under a repeated id, they take the questions in turn. */
export function answerColumns(
  headings: readonly Heading[],
  finder: QuestionFinder,
): AnswerColumn[] {
  const wordsColumns = new Map<string | undefined, number>();
  headings.forEach(({ role, question }, column) => {
    if (role === 'question_text') wordsColumns.set(question, column);
  });
  const taken = new Set<number | undefined>();
  return headings.flatMap(({ name, role, question = name }, column) => {
    if (role !== 'answers') return [];
    const positions = finder.find(question);
    const position = positions.find((one) => !taken.has(one));
    taken.add(position);
    const isSecond = position === undefined && positions.length > 0;
    return { column, name, position, isSecond, wordsColumn: wordsColumns.get(question) };
  });
}

export function logColumns(
  headings: readonly Heading[],
  answers: readonly AnswerColumn[],
  items: readonly DatasetItem[],
  log: ColumnLog,
): void {
  const byColumn = new Map(answers.map(({ column, position }) => [column, items[position ?? -1]]));
  headings.forEach(({ name, role }, column) => {
    const item = byColumn.get(column);
    log.note(name, role === 'answers' && !item ? 'no_key' : role, item?.number ?? item?.id);
    if (role === 'answers' && !item && questionNumber(name) === 0)
      log.doubt(name, 'counts the questions from 0, and the key counts them from 1');
    const worth = pointsIn(WORTH.exec(name)?.[1] ?? '');
    const points = item?.question.points ?? 1;
    if (item && worth !== undefined && worth !== points) {
      log.doubt(name, `gives its question ${worth} points, and the key gives it ${points}`);
    }
  });
}

/** An unknown heading that reads as a question may be that of a question which has no column. */
export function doubtUnmatched(
  headings: readonly Heading[],
  missing: readonly DatasetItem[],
  log: ColumnLog,
): void {
  if (missing.length === 0) return;
  const ids = someOf(missing.map(({ id, number = id }) => `"${number}"`));
  const doubt = `matches no question, and no column matches ${ids}; if it holds answers, start its heading with the question's number`;
  for (const { name } of headings.filter(isUnknown)) {
    if (/\?|\d|\S+ \S+ \S+/.test(name)) log.doubt(name, doubt);
  }
}
