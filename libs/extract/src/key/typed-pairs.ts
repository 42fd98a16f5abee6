import { anyWord, bareName } from '../lexicon/words.js';

export type Pair = [name: string | undefined, key: string | undefined];

const PAIR = /(\d{1,9})(?:\.?[ªº])?\s{0,9}[-–.):=→]?\s{0,9}\(?([a-z])\)?(?![\p{L}\d])/giu;
const NUMBERED = /^(\d+)\s*(?:[.:]\s|\s[-–→]\s|\))\s*(.+)$/;
/** A part of a question, as in "1a) 5". */
const PART = /^(\d{1,3}[a-h])(?:[.:)]|\s[-–])\s+(?!\d+[a-h]\b)(.+)$/;
/** A number and a key with no space in it, such as "3-AC" or "4) 2,5". */
const WORD_PAIR = /(\d{1,9})(?:[-–:=)] ?|\. | [-–] )(\S+?)[,;]?(?:\s+|$)/g;
/** A number that is joined to a key of letters, which may run on: the "2-" of "2-A or C". */
const BEFORE_LETTERS = /(?:^|[\s,;]+)(\d{1,9})[-–](?=\p{L})/u;
const QUESTION_WORD = /(?<!\S)(\p{L}+)[. ]?(?=\d)/gu;
const NAMES_QUESTION = new RegExp(`^${anyWord('questionNumber')}$`);

/** "Q1 B" and "Questão 1: B" without their words, in a line that opens with one. */
export function withoutQuestionWords(line: string): string {
  const [first] = line.matchAll(QUESTION_WORD);
  if (first?.index !== 0 || !NAMES_QUESTION.test(bareName(first[0]))) return line;
  return line.replace(QUESTION_WORD, (found) => (found === first[0] ? '' : found));
}

/** The questions and keys of a line that opens with a number. */
export function pairsIn(line: string): Pair[] | undefined {
  const all = (pattern: RegExp) =>
    [...line.matchAll(pattern)].map(([, number, key]): Pair => [number, key]);
  if (/^[\s,;|.]*$/.test(line.replace(PAIR, ''))) return all(PAIR);
  const [, name, key] = NUMBERED.exec(line) ?? PART.exec(line) ?? [];
  const words = line.replace(WORD_PAIR, '') === '' ? all(WORD_PAIR) : runOnPairs(line);
  if (countUp(words) && words.length > (key === undefined ? 0 : 1)) return words;
  return key === undefined ? undefined : [[name, key]];
}

function runOnPairs(line: string): Pair[] {
  const [before, ...pieces] = line.split(BEFORE_LETTERS);
  if (before !== '') return [];
  return pieces.flatMap((piece, at): Pair[] => (at % 2 === 0 ? [[piece, pieces[at + 1]]] : []));
}

function countUp(pairs: readonly Pair[]): boolean {
  return pairs.every(([number], index) => Number(number) === Number(pairs[0]?.[0]) + index);
}
