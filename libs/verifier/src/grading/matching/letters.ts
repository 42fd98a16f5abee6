import { childrenOf, type Expr, print, substitute, symbol, symbolsOf } from '@quaestio/math';
import type { Answer } from '../reading/answer.js';
import { isGrammar, isListed } from '../vocabulary.js';

const lettersOf = ({ parts }: Answer) =>
  symbolsOf(...parts.flatMap(({ name, value }) => (name ? [name, value] : [value])));

/** Renames letters to the key's: those that differ in case, or those that are free to have any name. */
export function withKeysLetters(
  key: Answer,
  given: Answer,
  by: 'case' | 'freedom',
  question: string,
): Answer {
  const givenLetters = lettersOf(given);
  if (givenLetters.length === 0) return given;
  const keyLetters = lettersOf(key);
  const isPeriodic =
    key.parts.some(({ value }) => hasPi(value)) &&
    key.parts.every(({ name }) => !name || name.kind === 'symbol');
  const areAlike = (a: string, b: string) =>
    by === 'case'
      ? a.toLowerCase() === b.toLowerCase()
      : (isPeriodic && /^[kn]{2}$/.test(a + b)) ||
        [a, b].every((letter) => isParameter(letter, question, [key, given]));
  const renames = givenLetters.flatMap((letter): [string, Expr][] => {
    const twin = keyLetters.find(
      (other) => areAlike(letter, other) && !givenLetters.includes(other),
    );
    return twin && !keyLetters.includes(letter) ? [[letter, symbol(twin)]] : [];
  });
  const isOneToOne = new Set(renames.map(([, twin]) => print(twin))).size === renames.length;
  if (renames.length === 0 || !isOneToOne) return given;
  const rename = (expr: Expr) => substitute(expr, new Map(renames));
  const parts = given.parts.map((part) => ({
    ...part,
    value: rename(part.value),
    name: part.name && rename(part.name),
  }));
  return { ...given, parts };
}

function hasPi(expr: Expr): boolean {
  return (expr.kind === 'constant' && expr.name === 'pi') || childrenOf(expr).some(hasPi);
}

/** A letter that the question does not have, and that an answer brings in to describe a family. */
function isParameter(letter: string, question: string, answers: Answer[]): boolean {
  const names = answers.flatMap(({ parts }) => parts.flatMap(({ name }) => name ?? []));
  if (
    !/\b(?:all|tod[oa]s)\b/i.test(question) ||
    /^[ei]$/.test(letter) ||
    symbolsOf(...names).includes(letter)
  )
    return false;
  const notation = question
    .replace(/\\[a-zA-Z]+|\p{L}{4,}/gu, ' ')
    .replace(/\p{L}{2,3}/gu, (word) =>
      isGrammar(word.toLowerCase()) || isListed(word.toLowerCase(), 'plain', 'leadIns')
        ? ' '
        : word,
    );
  return !notation.includes(letter);
}
