import { anyOf, asWord, containing, foldInPlace } from '../words.js';
import { proseOf } from './sentences.js';
import { REACH } from './statement.js';

export const REASON = new RegExp(`[,;(]? ${asWord(anyOf('reasons'))}`);
export const RETRACTION = containing('retractions');
const OFFER = anyOf('or', 'doubts');
const OTHER_OFFER = new RegExp(
  `^(?:[\\s$.,;(]|\\\\[)\\]]|\\\\q?quad|\\\\text\\{|but ){0,12}${asWord(OFFER)}(?: [a-z]+){0,3}?[\\s$}(\\\\]{1,6}(?:-?\\d|d?frac|sqrt|[b-e]\\b(?! [a-z]))`,
);
const DISOWNED = new RegExp(`^\\W{0,6}[^.]{0,20}?${asWord(anyOf('disavowals'))}`);
/** A closing clause that gives a value to nothing but "it", and so to the answer. */
const BARE_RESTATEMENT =
  /(?:^|[.,;!] ?|\n)(?:so |but |mas |pero )?(?:it is|it's|e|es|final:|result:|resultado:) \$?-?[\d.,/]+\$?[.!]?$/;
/** A last sentence of a few words and one number, such as "No, 13", which explains nothing. */
const BARE_NUMBER = /(?:^|[.!?] |\n)[ *]*(?:[a-z']+[,:]? ){0,4}\$?-?\d+(?:[.,/]\d+)?[$*.!]*$/;
const LONE_LETTER = /^\W*(?:[a-z]+, )?[a-h]\W*$/;
const CLOSING_LETTER = /(?<![a-z\d'])\(?([a-h])\)?[$*.!]*$/;
const LONGEST_RESTATEMENT = 60;
const DISOWNS = /\b(?:wrong|incorrect|errad[oa]|incorre[ct]+[oa]|half of|twice|too)\b/;

/** The folded text after an answer offers another, or takes this one back. */
export function isHedgedBy(answer: string, after: string): boolean {
  return OTHER_OFFER.test(after) || isTakenBack(answer, after) || DISOWNED.test(after);
}

/** The sentence without the reason that follows its answer. */
export function withoutReason(sentence: string): string {
  const folded = foldInPlace(proseOf(sentence));
  const reason = folded.search(REASON);
  return reason > 0 && !DISOWNS.test(folded.slice(reason)) ? sentence.slice(0, reason) : sentence;
}

/** "Wait, …" or "it is 9" follows, and the response closes on a number that the answer does not hold. */
function isTakenBack(answer: string, after: string): boolean {
  const tail = after.slice(-REACH);
  const ending = tail.slice(-LONGEST_RESTATEMENT);
  const [, letter] = /^[^a-z]*?(?:\\text\{\(?)?\b([A-H])\b/.exec(answer) ?? [];
  const [, lastLetter] =
    (letter && (RETRACTION.test(tail) || LONE_LETTER.test(tail)) && CLOSING_LETTER.exec(ending)) ||
    [];
  if (lastLetter) return lastLetter !== letter?.toLowerCase();
  const restates =
    RETRACTION.test(tail) ||
    BARE_RESTATEMENT.test(ending) ||
    (tail === ending && BARE_NUMBER.test(ending));
  const closing = restates ? tail.match(/\d+/g)?.at(-1) : undefined;
  return closing !== undefined && !answer.match(/\d+/g)?.includes(closing);
}

/** Prose that merely mentions "the answer" after a box states nothing new. */
export function contradicts(phrase: string, boxed: string): boolean {
  const digitsOf = (text: string) => text.replace(/[^\dA-H]/g, '');
  const isValue = /^[-($\\\d]/.test(phrase) || phrase.split(/\s+/, 4).length < 4;
  return (
    isValue &&
    !phrase.includes(boxed) &&
    digitsOf(phrase) !== digitsOf(boxed) &&
    digitsOf(phrase) !== ''
  );
}
