import { isMeasureWord, isUnitWord } from '../reading/measure.js';
import { closedUp } from '../reading/plain-notation.js';
import { withoutEmphasis } from '../repair.js';
import { foldInPlace } from '../words.js';
import { lastAnnounced } from './announcements.js';
import { isActedOn } from './beside-box.js';
import { lastBoxes } from './boxes.js';
import { contradicts, isHedgedBy, REASON, RETRACTION } from './hedges.js';
import { withoutCheck, withoutFollowUp } from './own-answer.js';
import { REACH, type Statement } from './statement.js';

/** "A: 26" or "R: 26" as the last of several lines. */
const SHORT_LABEL = /(?:(?:\n[AR]|^R\.?|(?:^|\n)Resp\.): ?|(?:^|\n)R\/\.? )([^\n]{1,200})$/;

/** The last answer that a response states, or else the whole of it. */
export function statedAnswer(whole: string, question = ''): Statement {
  const response = withoutCheck(withoutFollowUp(whole));
  const folded = foldInPlace(response);
  const box = lastBoxes(response);
  const phrase = lastAnnounced(response, folded, box?.end ?? 0);
  if (box && !(phrase?.isPlain && RETRACTION.test(folded.slice(box.end, phrase.at)))) {
    const [before, after] = [folded.slice(0, box.start).slice(-20), folded.slice(box.end)];
    const isHedged =
      isActedOn(before, after, question) ||
      isHedgedBy(box.content, after) ||
      (phrase?.isPlain === true && contradicts(phrase.text, box.content));
    return {
      text: closedUp(box.content) + unitAfter(box.content, response.slice(box.end, box.end + 60)),
      source: 'box',
      isHedged,
    };
  }
  if (phrase) return { ...phrase, isHedged: phrase.isHedged || !phrase.isPlain };
  const labelled = /^B: /m.test(response) ? null : SHORT_LABEL.exec(response.slice(-REACH));
  if (labelled?.[1]) return { text: withoutEmphasis(labelled[1]), source: 'phrase' };
  return openingAnswer(response) ?? { text: response, source: 'whole' };
}

/** The "cm" of `\boxed{5} cm`, which must not pass for five metres. */
function unitAfter(boxed: string, after: string): string {
  const [word = '', end] = /^(?:\$|\\\))? (\p{L}+)(\.|$)?/u.exec(after)?.slice(1) ?? [];
  // A short unit in the middle of a sentence may be a word or a letter.
  const isMeasure = isUnitWord(word)
    ? end !== undefined
    : isMeasureWord(foldInPlace(word)) && !/^(?:square|sq|cubic|[ap]m)$/.test(word);
  return /^[\d.,]+$/.test(boxed) && isMeasure ? ` ${word}` : '';
}

/** A short first line, with its explanation after it. */
function openingAnswer(response: string): Statement | undefined {
  const [found, line] = /^([^\n]{1,60})\n[\s*#]{0,8}/.exec(response) ?? [];
  if (found === undefined || line === undefined) return undefined;
  const after = foldInPlace(response.slice(found.length, REACH));
  if (` ${after}`.search(REASON) !== 0) return undefined;
  return { text: line, source: 'phrase', isHedged: isHedgedBy(line, after) };
}
