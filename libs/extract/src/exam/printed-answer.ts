import { doubtsIn, type Line, proseOf, sliceLine } from '../layer/line.js';
import { anyPhrase } from '../lexicon/words.js';
import { isExplanation, opensPassage } from './cues.js';
import { joinLines } from './join-lines.js';
import { givesOrder, isHeading, isWorded } from './wording.js';

const CUE = new RegExp(
  `(?<=^|\\s)([(\\[]?)${anyPhrase('answerLine')}\\.?\\s*(?::|=(?=\\s*[A-E]$)|[-–](?=\\s+[A-E]$)|(?<=^sol\\p{L}*\\.\\s+))\\s*`,
  'iu',
);
/** With a relation after it, "R:" names a line or a region. */
const SHORT_CUE = /(?<=^|\s)([([]?)R\.?:\s*(?=(?:[a-zS] ?=)?[^=<>≤≥]*$)/u;
/** In a PDF, the formula before it may have taken it in. */
const CLOSING_BRACKET = /[)\]](\$?)\.?$/;
const BLANK = /_{3}|\.{5}|…{2}/;

interface Answer {
  /** Where its cue starts: at 0 on a line of its own. */
  start: number;
  answer: string;
  /** It is a space for the pupil's answer. */
  isBlank: boolean;
}

/** "Answer: B" on a line of its own, or at the end of one: as a letter, in brackets or far apart. */
export function answerIn(line: Line): Answer | undefined {
  if (line.isCode) return undefined;
  const prose = proseOf(line);
  const match = CUE.exec(prose) ?? SHORT_CUE.exec(prose);
  if (!match) return undefined;
  const before = prose.slice(0, match.index);
  const written = line.text.slice(match.index + match[0].length).trim();
  const isBracketed = match[1] !== '';
  if (isBracketed && !CLOSING_BRACKET.test(written)) return undefined;
  const answer = isBracketed ? written.replace(CLOSING_BRACKET, '$1').trim() : written;
  const isBlank = BLANK.test(answer);
  // The unit in "Answer: ____ cm" is part of the question.
  if (isBlank && /[\p{L}\d%$€]/u.test(answer)) return undefined;
  const start = before.trim() === '' ? 0 : before.trimEnd().length;
  const isApart =
    isBlank || /(?:\t|\s\s|[$?.] )$/.test(before.slice(-2)) || /^sol\b/i.test(match[0]);
  const isLetter = /^\(?[A-J]\)?\.?$/.test(answer);
  if (start > 0 && !isBracketed && !isApart && !isLetter) return undefined;
  return { start, answer: /^[_.…\s]*$/.test(answer) ? '' : answer, isBlank };
}

/** The stretch of a line in which a label may stand: no formula, code or solution. */
export function labelSpace(line: Line): string {
  if (line.isCode || line.role === 'solution') return '';
  const prose = proseOf(line);
  return /[:=–-]/.test(prose) ? prose.slice(0, answerIn(line)?.start) : prose;
}

/** Takes a question's key away, with the comment that follows it. Its options end in `lastOption`. */
export function beforeAnswer(all: readonly Line[], lastOption?: number) {
  const isNote = (line: Line) =>
    line.role === 'solution' ||
    answerIn(line) !== undefined ||
    (!line.isCode && isExplanation(line.text));
  const row = all.findIndex(
    (line, index) =>
      index >= (lastOption ?? 0) &&
      isNote(line) &&
      ((index > 0 && index !== lastOption) || Boolean(answerIn(line)?.start)),
  );
  const opening = all[row];
  if (!opening) return { lines: [...all], rest: [] };
  const notes = all.slice(row);
  const resume = notes.findIndex(
    (line, index) => index > 0 && !isNote(line) && endsNotes(notes[index - 1] as Line, line),
  );
  const own = resume < 0 ? notes : notes.slice(0, resume);
  const start = opening.role === 'solution' ? 0 : (answerIn(opening)?.start ?? 0);
  // An answer's blank may stand beside a figure.
  const isBlank = answerIn(opening)?.isBlank && doubtsIn(opening).length > 0;
  const head = isBlank
    ? { ...sliceLine(opening, 0, start), doubts: doubtsIn(opening) }
    : sliceLine(opening, 0, start);
  const rest = notes.slice(own.length);
  const outside = rest.findIndex(({ isInList, after }) => !isInList || after !== undefined);
  const inEntry =
    lastOption === undefined ? rest.splice(0, outside < 0 ? rest.length : outside) : [];
  return {
    lines: [
      ...all.slice(0, row),
      ...(start > 0 || isBlank ? [head] : []),
      ...inEntry.filter((line) => !isNote(line)),
    ],
    answer: keyIn(own, lastOption !== undefined),
    rest,
  };
}

function endsNotes(above: Line, line: Line): boolean {
  const cue = answerIn(above);
  if (above.role === 'solution' || cue?.isBlank || cue?.start) return true;
  if (opensPassage(line.text) || isHeading(line)) return true;
  if (line.text.endsWith(':') && givesOrder(line.text)) return true;
  const isDisplayed = line.indent !== undefined && !isWorded(line);
  return line.after !== undefined && cue?.answer !== '' && !isDisplayed;
}

/** An option is named in one line; a worked solution takes as many as it needs. */
function keyIn(notes: readonly Line[], isChoice: boolean): string | undefined {
  const first = notes.findIndex((line) => line.role === 'solution' || answerIn(line));
  const [opening, ...rest] = first < 0 ? [] : notes.slice(first);
  if (!opening) return undefined;
  const cue = answerIn(opening);
  const head = cue && (cue.start === 0 || opening.role !== 'solution') ? cue.answer : opening.text;
  if (isChoice) return head || rest[0]?.text;
  const end = rest.findIndex((line) => isExplanation(line.text) || answerIn(line));
  const more = joinLines(end < 0 ? rest : rest.slice(0, end));
  return [head, more].join(opening.wraps ? ' ' : '\n').trim() || undefined;
}
