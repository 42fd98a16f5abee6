import { isUnitWord } from '../reading/measure.js';
import { closedUp } from '../reading/plain-notation.js';
import { withoutEmphasis } from '../repair.js';
import { anyOf, asWord, containing, foldInPlace } from '../words.js';
import { lastBoxes } from './boxes.js';
import { proseOf, sentencesOf } from './sentences.js';

export interface Statement {
  text: string;
  source: 'box' | 'phrase' | 'whole';
  /** The response goes on to offer another answer, or to deny this one. */
  isHedged?: boolean;
}

/** Text further than this from where an answer is stated or a response ends is not read. */
export const REACH = 10_000;

const LABEL = anyOf('answerLabels');
const ANNOUNCEMENT = new RegExp(
  [
    `${asWord(anyOf('answerPhrases'))}[*_]{0,2} ?:?`,
    `${asWord(LABEL)}[*_]{0,2} ?[:=]`,
    `^[#* ]{0,8}(?:final )?${LABEL}[* ]{0,3}$`,
    '^####(?= ?[-$\\d][^a-z\\n]{0,40}$)',
  ].join('|'),
  'gm',
);
/** "A: 26" or "R: 26" as the last of several lines. */
const SHORT_LABEL = /\n[AR]: ?([^\n]{1,200})$/;
const APPROVAL = new RegExp(`^${asWord(anyOf('approvals'))}`);
const REASON = new RegExp(`[,;(]? ${asWord(anyOf('reasons'))}`);
const RETRACTION = containing('retractions');
const OFFER = anyOf('or', 'doubts');
const OTHER_OFFER = new RegExp(
  `^(?:[\\s$.,;(]|\\\\[)\\]]|\\\\q?quad|\\\\text\\{|but ){0,12}${asWord(OFFER)}(?: [a-z]+){0,3}?[\\s$}(\\\\]{1,6}(?:-?\\d|d?frac|sqrt|[b-e]\\b(?! [a-z]))`,
);
const DENIAL_BEFORE = /\b(?:not|nao e|no es|isn't) [$\\([ ]{0,4}$/;
const DENIAL_AFTER = new RegExp(
  `^[$\\\\)\\] ]{0,4} ${anyOf('copulas')} ${asWord(anyOf('negations'))}`,
);

/** The last answer that a response states, or else the whole of it. */
export function statedAnswer(response: string): Statement {
  const folded = foldInPlace(response);
  const box = lastBoxes(response);
  const phrase = lastAnnounced(response, folded, box?.end ?? 0);
  if (box && !(phrase && overrides(phrase.text, box.content, folded.slice(box.end)))) {
    const [before, after] = [folded.slice(0, box.start).slice(-20), folded.slice(box.end)];
    const isHedged =
      OTHER_OFFER.test(after) ||
      DENIAL_BEFORE.test(before) ||
      DENIAL_AFTER.test(after) ||
      isTakenBack(box.content, after);
    return {
      text: closedUp(box.content) + unitAfter(box.content, response.slice(box.end, box.end + 60)),
      source: 'box',
      isHedged,
    };
  }
  if (phrase) return phrase;
  const labelled = /^B: /m.test(response) ? null : SHORT_LABEL.exec(response.slice(-REACH));
  if (labelled?.[1]) return { text: withoutEmphasis(labelled[1]), source: 'phrase' };
  return openingAnswer(response) ?? { text: response, source: 'whole' };
}

/** The "cm" of `\boxed{5} cm`, which must not pass for five metres. */
function unitAfter(boxed: string, after: string): string {
  const unit = /^(?:\$|\\\))? (\p{L}+)(?:\.|$)/u.exec(after)?.[1] ?? '';
  return /^[\d.,]+$/.test(boxed) && isUnitWord(unit) ? ` ${unit}` : '';
}

/** A short first line, with its explanation after it. */
function openingAnswer(response: string): Statement | undefined {
  const [found, line] = /^([^\n]{1,60})\n[\s*#]{0,8}/.exec(response) ?? [];
  if (found === undefined || line === undefined) return undefined;
  const after = foldInPlace(response.slice(found.length, REACH));
  if (` ${after}`.search(REASON) !== 0) return undefined;
  return { text: line, source: 'phrase', isHedged: isTakenBack(line, after) };
}

/** "Wait, …" follows, and the response closes on a number that the answer does not hold. */
function isTakenBack(answer: string, after: string): boolean {
  const tail = after.slice(-REACH);
  const closing = RETRACTION.test(tail) ? tail.match(/\d+/g)?.at(-1) : undefined;
  return closing !== undefined && !answer.match(/\d+/g)?.includes(closing);
}

/** Prose that merely mentions "the answer" after a box states nothing new. */
function overrides(phrase: string, boxed: string, afterBox: string): boolean {
  const isShort = phrase.split(/\s+/, 4).length < 4;
  const isValue = /^[-($\\\d]/.test(phrase) && !phrase.includes(boxed);
  return isValue || (isShort && !phrase.includes(boxed)) || RETRACTION.test(afterBox);
}

function lastAnnounced(response: string, folded: string, from: number): Statement | undefined {
  const announcements = [...folded.slice(from).matchAll(ANNOUNCEMENT)].slice(-5);
  for (const { 0: announcement, index } of announcements.toReversed()) {
    const start = from + index + announcement.length;
    const rest = response.slice(start, start + REACH).replace(/^[*_]{1,2}(?=\s)/, '');
    const [sentence, ...later] = sentencesOf(withoutEmphasis(rest));
    if (sentence === undefined || APPROVAL.test(foldInPlace(sentence))) continue;
    const reason = foldInPlace(proseOf(sentence)).search(REASON);
    const text = withItems(reason > 0 ? sentence.slice(0, reason) : sentence, later);
    const after = foldInPlace(later.join(' '));
    const isHedged = OTHER_OFFER.test(after) || isTakenBack(text, after);
    return { text: text.replace(/(?<=\S)\*\*\.?$/, ''), source: 'phrase', isHedged };
  }
  return undefined;
}

/** An answer may be a bulleted list, or break its line after a comma or a conjunction. */
function withItems(first: string, later: string[]): string {
  const bullet = /^[-*•] +/;
  const open = new RegExp(`(?:,| ${anyOf('and', 'or')})$`);
  const isList = bullet.test(first) && bullet.test(later[0] ?? '');
  let text = isList ? first.replace(bullet, '') : first;
  for (const line of later.slice(0, 50)) {
    if (isList && bullet.test(line)) text += `, ${line.replace(bullet, '')}`;
    else if (open.test(text)) text += ` ${line}`;
    else break;
  }
  return text;
}
