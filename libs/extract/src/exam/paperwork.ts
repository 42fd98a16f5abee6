import { doubtsIn, type Line, lineOf, sliceLine } from '../layer/line.js';
import { anyPhrase, wholePhrase } from '../lexicon/words.js';

const FIELD = new RegExp(wholePhrase('blanks', 'connectives', 'and'), 'giu');
const OPENS_WITH_FIELD = new RegExp(`^\\s*(?=\\p{L}{3})${wholePhrase('blanks')}`, 'iu');
const WISH = new RegExp(`^(?:[\\s¡!.*–—-]*${wholePhrase('wishes')})+[\\s!.*–—:)☺-]*$`, 'iu');
const TOTAL = new RegExp(`^\\s*total:?\\s*\\d+(?:[.,]\\d+)?\\s*${anyPhrase('points')}\\.?$`, 'iu');
const ANSWER_SPACE = /^[\s_.…]{12,}$/;
/** After "=" or a word, a blank is part of the question. */
const CLOSING_BLANK = /(?<=\?|\p{L}\.)\s+(?:_{3,}|\.{6,})$/u;
const LONGEST = 400;

/** A sheet without its name and date lines, its spaces for answers and its closing wishes. */
export function withoutPaperwork(lines: readonly Line[]): Line[] {
  let isAfterPaperwork = false;
  return lines.flatMap((line) => {
    if (line.isCode || line.role === 'solution') return line;
    if (isPaperwork(line.text)) {
      isAfterPaperwork = true;
      // A figure may stand beside it or under it.
      const doubts = doubtsIn(line);
      return doubts.length > 0 ? lineOf([], { ...line, doubts }) : [];
    }
    const kept = /[_.]{3}$/.test(line.text.slice(-3))
      ? sliceLine(line, 0, CLOSING_BLANK.exec(line.text)?.index)
      : line;
    const placed = isAfterPaperwork ? lineOf(kept.runs, { ...kept, after: 'gap' }) : kept;
    isAfterPaperwork = false;
    return placed;
  });
}

function isPaperwork(text: string): boolean {
  if (text.length > LONGEST) return false;
  return ANSWER_SPACE.test(text) || WISH.test(text) || TOTAL.test(text) || isFormLine(text);
}

/** "Name: ______ Date: __/__/2025": nothing but the names of fields, and blanks. */
function isFormLine(text: string): boolean {
  if (!OPENS_WITH_FIELD.test(text) || !/__|\.{4}|…|:.*:/.test(text)) return false;
  return /^[\s_.…:/()º°-]*$/.test(text.replace(FIELD, '').replace(/\/ ?\d{2,4}\b/g, ''));
}
