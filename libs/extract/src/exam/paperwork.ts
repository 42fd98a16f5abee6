import { doubtsIn, type Line, lineOf, sliceLine } from '../layer/line.js';
import { anyPhrase, wholePhrase } from '../lexicon/words.js';
import { headingMark } from './heading-marks.js';

const FIELD = new RegExp(wholePhrase('blanks', 'connectives', 'and'), 'giu');
const OPENS_WITH_FIELD = new RegExp(`^\\s*(?=\\p{L}{3})${wholePhrase('blanks')}`, 'iu');
const WISH = new RegExp(`^(?:[\\s¡!.*–—-]*${wholePhrase('wishes')})+[\\s!.*–—:)☺-]*$`, 'iu');
const TOTAL = new RegExp(`^\\s*total:?\\s*\\d+(?:[.,]\\d+)?\\s*${anyPhrase('points')}\\.?$`, 'iu');
const ANSWER_SPACE = /^[\s_.…]{12,}$/;
/** After "=" or a word, a blank is part of the question. */
const CLOSING_BLANK = /(?<=\?|\p{L}\.)\s+(?:_{3,}|\.{6,})$/u;
const LONGEST = 400;
const LONE_LABEL = /^(?:\d{1,3}\.|\([a-z]\))$/;
const OPENING_LABEL = /^(?:\d{1,3}\.|\([a-z]\))\s/;
const ANSWER_LINE_REACH = 12;
/** In ems. */
const RIGHT_SIDE = 15;

/** A sheet without its name and date lines, its spaces for answers and its closing wishes. */
export function withoutPaperwork(lines: readonly Line[]): Line[] {
  const start = lines.findIndex(({ text }) => headingMark(text) ?? /^\s*\(?a\)/i.test(text));
  let isAfterPaperwork = false;
  return lines.flatMap((written, row) => {
    if (written.isCode || written.role === 'solution') return written;
    const line = row < start ? withoutFields(written) : written;
    const isAnswerLine = LONE_LABEL.test(line.text) && repeatsLabel(lines, row);
    if (isPaperwork(line.text) || isAnswerLine || (line !== written && line.text === '')) {
      isAfterPaperwork = true;
      // A figure may stand beside it or under it.
      const doubts = row < start || isAnswerLine ? [] : doubtsIn(line);
      return doubts.length > 0 ? lineOf([], { ...line, doubts }) : [];
    }
    const blank = /[_.]{3}$/.test(line.text.slice(-3)) ? CLOSING_BLANK.exec(line.text) : null;
    const kept = blank ? sliceLine(line, 0, blank.index) : line;
    const placed: Line = isAfterPaperwork ? { ...kept, after: 'gap' } : kept;
    isAfterPaperwork = false;
    return placed;
  });
}

/** In a header, a field may share its line with a title, and its blank may be drawn. */
function withoutFields(line: Line): Line {
  const starts = [
    0,
    ...[...line.text.slice(0, LONGEST).matchAll(/\t|\s{3,}/g)].map(({ index }) => index),
  ];
  const start = starts.find((index) => isFields(line.text.slice(index)));
  return start === undefined ? line : sliceLine(line, 0, start);
}

/** LaTeX's exam class prints a part's label again, beside the line for its answer. */
function repeatsLabel(lines: readonly Line[], row: number): boolean {
  const { text = '', indent, after } = lines[row] ?? {};
  const above = lines
    .slice(Math.max(0, row - ANSWER_LINE_REACH), row)
    .findLast((line) => OPENING_LABEL.test(line.text));
  const isAtRight = indent !== undefined && (indent > RIGHT_SIDE || after === 'column');
  return isAtRight && above !== undefined && above.text.split(/\s/, 2).includes(text);
}

function isPaperwork(text: string): boolean {
  if (text.length > LONGEST) return false;
  return (
    ANSWER_SPACE.test(text) ||
    WISH.test(text) ||
    TOTAL.test(text) ||
    (/__|\.{4}|…|:.*:/.test(text) && isFields(text))
  );
}

/** "Name: ______ Date: __/__/2025": nothing but the names of fields, and blanks. */
function isFields(text: string): boolean {
  if (!OPENS_WITH_FIELD.test(text)) return false;
  return /^[\s_.…:/()º°-]*$/.test(text.replace(FIELD, '').replace(/\/ ?\d{2,4}\b/g, ''));
}
