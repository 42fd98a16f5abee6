import { anyOf, asWord, containing, foldInPlace } from '../words.js';
import { proseOf } from './sentences.js';
import { REACH } from './statement.js';

export const REASON = new RegExp(`[,;(]? ${asWord(anyOf('reasons'))}`);
export const RETRACTION = containing('retractions');
const OFFER = anyOf('or', 'doubts');
const OTHER_OFFER = new RegExp(
  `^(?:[\\s$.,;(]|\\\\[)\\]]|\\\\q?quad|\\\\text\\{|but ){0,12}${asWord(OFFER)}(?: [a-z]+){0,3}?[\\s$}(\\\\]{1,6}(?:-?\\d|d?frac|sqrt|[b-e]\\b(?! [a-z]))`,
);
const DENIAL_BEFORE = /\b(?:not|nao e|no es|isn't) [$\\([ ]{0,4}$/;
const DENIAL_AFTER = new RegExp(
  `^[$\\\\)\\] ]{0,4} ${anyOf('copulas')} ${asWord(anyOf('negations'))}`,
);
const DISOWNED =
  /^[^.]{0,20}?\b(?:(?:that|this|it) is|isso (?:e|esta)|eso (?:es|esta)) (?:wrong|incorrect|errado|incorrec?to|mal)\b/;
/** A closing clause that gives a value to nothing but "it", and so to the answer. */
const BARE_RESTATEMENT =
  /(?:^|[.,;!] ?|\n)(?:so |but |mas |pero )?(?:it is|it's|e|es|final:|result:|resultado:) \$?-?[\d.,/]+\$?[.!]?$/;
const LONGEST_RESTATEMENT = 60;
const DISOWNS = /\b(?:wrong|incorrect|errad[oa]|incorre[ct]+[oa]|half of|twice|too)\b/;
const OPERATION_BEFORE = new RegExp(
  `(?:[\\d)}] ?(?:[-+*/^]|\\\\(?:times|cdot|div)) ?|[$(=] ?-|\\\\sqrt\\{|\\b(?:twice|half of|than|minus|negative|dobro de|doble de) [$\\\\(]{0,2})$`,
);
const OPERATION_AFTER =
  /^(?: ?(?:[+*/^]|\\(?:times|cdot|div)) ?[\d{\\]|!|\\?% +(?:of|de) |(?:\$|\\\))? (?:and a half|e mei[oa]|y medi[oa]|squared|cubed|dozen|or (?:more|less))\b)/;

/** The folded text after an answer offers another, or takes this one back. */
export function isHedgedBy(answer: string, after: string): boolean {
  return OTHER_OFFER.test(after) || isTakenBack(answer, after) || DISOWNED.test(after);
}

/** A box holds the whole answer, unless the text beside it denies it or goes on with its arithmetic. */
export function isActedOn(before: string, after: string): boolean {
  return (
    [DENIAL_BEFORE, OPERATION_BEFORE].some((pattern) => pattern.test(before)) ||
    [DENIAL_AFTER, OPERATION_AFTER].some((pattern) => pattern.test(after))
  );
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
  const restates = RETRACTION.test(tail) || BARE_RESTATEMENT.test(tail.slice(-LONGEST_RESTATEMENT));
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
