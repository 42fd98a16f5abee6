import { anyWord, bareName } from '../lexicon/words.js';

/** One answer of a printed key. */
export interface KeyEntry {
  number: string;
  /** A letter, an option's number, or `ANNULLED`. */
  answer: string;
  row: number;
}

export const ANNULLED = 'annulled';

const ANNULLED_WORD = new RegExp(`^(?:${anyWord('annulled')}|nula|x)$`);
const LABEL = new RegExp(`^(?:${anyWord('questionNumber')}|${anyWord('option')})$`);
const isNumber = (token: string | undefined) => /^\d{1,4}$/.test(token ?? '');

function tokensOf(text: string): string[] {
  return (text.match(/\d+|\p{L}+|\*+|#/gu) ?? []).filter((token) => !LABEL.test(bareName(token)));
}

function answerOf(token: string | undefined): string | undefined {
  if (token === undefined) return undefined;
  if (/^[A-FVa-e]$/.test(token)) return token.toUpperCase();
  return /^[*#]/.test(token) || ANNULLED_WORD.test(bareName(token)) ? ANNULLED : undefined;
}

const entry = (number: string, answer: string, row: number) => ({
  number: String(Number(number)),
  answer,
  row,
});

/** Lettered answers: beside their numbers, or in a row under a row of numbers. */
export function letterEntries(rows: readonly string[]): KeyEntry[] {
  const tokens = rows.map(tokensOf);
  return tokens.flatMap((own, row) => {
    const numbers = afterLabel(own, isNumber);
    const answers = afterLabel(tokens[row + 1] ?? [], (token) => answerOf(token) !== undefined);
    if (numbers.length === 0 || numbers.length !== answers.length)
      return pairsIn(own, rows[row] ?? '', row);
    return numbers.map((number, index) => entry(number, answerOf(answers[index]) ?? '', row));
  });
}

/** A row's tokens, if all are of one kind but for a word or two that name the row. */
function afterLabel(tokens: readonly string[], isWanted: (token: string) => boolean): string[] {
  const start = tokens.findIndex(isWanted);
  const rest = tokens.slice(start);
  return start >= 0 && start <= 2 && rest.every(isWanted) && (start === 0 || rest.length > 2)
    ? rest
    : [];
}

function pairsIn(tokens: readonly string[], text: string, row: number): KeyEntry[] {
  const entries: KeyEntry[] = [];
  tokens.forEach((token, index) => {
    if (!isNumber(token)) return;
    for (let next = index + 1, answer; (answer = answerOf(tokens[next])); next++)
      entries.push(entry(token, answer, row));
  });
  // In a sentence, as in "questions 1 a 45", a letter after a number is a word.
  const isSentence =
    entries.length * 3 < tokens.length &&
    !/^\s*\d+\W{0,3}\s*(?:[A-E*]|\p{L}+)(?:\t|\s*$|\s\s|\s[-–(])/u.test(text);
  const isCell = /(?:^|\t)\s*\d+\t[A-E*](?:\t|$)/.test(text);
  return isSentence && !isCell ? [] : entries;
}

/** Whether a row holds numbers and answers alone. */
export function isKeyRow(text: string): boolean {
  const tokens = tokensOf(text);
  return (
    tokens.length > 0 &&
    !/[+=^?/]/.test(text) &&
    tokens.every((token) => isNumber(token) || answerOf(token))
  );
}

/** Numbered answers: each stands after a number that counts up from row to row. */
export function numberEntries(rows: readonly string[]): KeyEntry[] {
  const tokens = rows.map(tokensOf);
  const counts = (row: number, index: number, step: number) =>
    Number(tokens[row + step]?.[index]) === Number(tokens[row]?.[index]) + step;
  return tokens.flatMap((own, row) => {
    const entries: KeyEntry[] = [];
    for (let index = 0; index < own.length; index++) {
      const [number = '', answer = ''] = own.slice(index, index + 2);
      const isCount = isNumber(number) && (counts(row, index, 1) || counts(row, index, -1));
      if (!isCount || !/^[1-5]$/.test(answer)) continue;
      entries.push(entry(number, answer, row));
      index++;
    }
    return entries;
  });
}
