import { anyOf, asWord, containing, foldInPlace } from '../words.js';

const DENIAL_BEFORE = /(?:\b(?:not|nao e|no es|isn't) |≠ ?|\\neq? ?)[$\\([ ]{0,4}$/;
const DENIAL_AFTER = new RegExp(
  `^[$\\\\)\\] ]{0,4} ${anyOf('copulas')} ${asWord(anyOf('negations'))}`,
);
const OPERATION_BEFORE =
  /(?:[\d)}] ?(?:[-+*/^]|\\(?:times|cdot|div)) ?|[$(=] ?-|(?:^|\s)-|\d|(?:[\^_}]|sqrt|frac)\{)$/;
const WORDS_BEFORE = /\b(?:twice|half of|than|minus|negative|dobro de|doble de) [$\\(]{0,2}$/;
const WORDS_AFTER =
  /^(?:\\?% +(?:of|de) |(?:\$|\\\))? (?:and a half|e mei[oa]|y medi[oa]|squared|cubed|dozen|or (?:more|less)|(?:plus|minus|less|times) \d+)\b)/;

/** All that may follow a box without going on with its formula. */
const ENDINGS = [
  /$|\n|[.,;:](?!\d)|[$)\]"'<|%°=≈#`?(]|\*+(?![ *]?[\d{\\])|[-–—] ?[a-z]{2}/,
  /\\[)\]\\,;:! %}]|\\(?:text|math|mbox|q?quad|end|right|approx|(?:black)?square|checkmark|boxed)/,
  /\^\{?\\circ|(?<= )[a-z]|[^ -~π√²³×÷·−±]/,
];
const ENDING = new RegExp(`^\\}* *(?:${ENDINGS.map(({ source }) => source).join('|')})`);

const BOUND_BEFORE = new RegExp(
  `(?:${asWord(anyOf('bounds'))} |(?<![-=/a-z]{2}|[-=])[<>] ?|[≤≥] ?|\\\\[lg]eq? ?)[$\\\\( ]{0,4}$`,
);
const BOUND_AFTER = new RegExp(`^(?:\\$|\\\\\\))? ${anyOf('bounds')}\\.?$`);
const ASKS_BOUND = containing('asksBound');

/** A box holds the whole answer, unless the folded text beside it denies, bounds or works on it. */
export function isActedOn(before: string, after: string, question: string): boolean {
  const isBounded = BOUND_BEFORE.test(before) || BOUND_AFTER.test(after);
  return (
    [DENIAL_BEFORE, OPERATION_BEFORE, WORDS_BEFORE].some((pattern) => pattern.test(before)) ||
    [DENIAL_AFTER, WORDS_AFTER].some((pattern) => pattern.test(after)) ||
    !ENDING.test(after) ||
    (isBounded && !ASKS_BOUND.test(foldInPlace(question)))
  );
}
