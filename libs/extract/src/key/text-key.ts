import { type ColumnLog, UNKNOWN_MARKS } from '../dataset/columns.js';
import { Layout } from '../dataset/layout.js';
import { pointsIn } from '../dataset/terms.js';
import { versionHeaded, versionIn } from '../dataset/versions.js';
import { notedPoints } from '../exam/points.js';
import { looksLikeMarks } from '../lexicon/classes/words.js';
import { anyPhrase } from '../lexicon/words.js';
import { type KeyLine, keyLine } from './key-line.js';
import { KEY_FIELDS } from './key-row.js';
import { type Pair, pairsIn, withoutQuestionWords } from './typed-pairs.js';

/** What stands before a line's first number: "Version B:" or "Key". */
const LEAD = /^(\p{L}[^:\d]{0,30}(?:\d{1,2}(?=:|$))?):?\s*/u;
const BULLET = /^[-*•]\s+(?=\d)/;
const SCHOOL_YEAR = /^grade \d{1,2}\b/i;
const SOME_POINTS = new RegExp(`\\d ?${anyPhrase('points')}(?!\\p{L})`, 'iu');
const LETTER_AND_NOTE = /^([A-H])\s+(?:[-–]\s+)?(.+)$/;
const BRACKETED_NUMBER = /^[([]\d[.,]\d\d?[)\]]$/;
/** A longer line among the keys is no heading of a section. */
const HEADING_WORDS = 4;

interface TypedLine {
  text: string;
  place: string;
  lead: string;
  /** The version that it names. */
  version: string | undefined;
  /** Given where it is a line of keys. */
  pairs: Pair[] | undefined;
}

/** A key as people type it: "1-A 2-C" in any number of lines, or "3) 42" a line, under any versions. */
export function readTypedKey(text: string, log: ColumnLog): KeyLine[] | undefined {
  const typed = withoutNumberedTitles(text.split('\n').map(typedLine));
  if (typed.some(({ text, pairs }) => /^\d/.test(text) && !pairs)) return undefined;
  const firstKey = typed.findIndex(({ pairs }) => pairs);
  if (firstKey < 0) return undefined;

  let version: string | undefined;
  return typed.flatMap((line, at) => {
    version = line.version ?? version;
    if (!line.pairs && mayBearOnMarks(line, log.isWary && at > firstKey))
      doubt(line.lead || line.text, log);
    return (line.pairs ?? []).map((pair) => ({ ...keyOf(pair, line.place, log), version }));
  });
}

function typedLine(written: string, index: number): TypedLine {
  const text = withoutQuestionWords(written.trim().replace(BULLET, ''));
  const [opening = '', lead = ''] = LEAD.exec(text) ?? [];
  const rest = text.slice(opening.length);
  const pairs = /^\d/.test(rest) ? pairsIn(rest) : undefined;
  const version = /^[A-Z]:/.test(opening) && pairs ? versionIn(lead) : versionHeaded(lead);
  // The "9B" of "Gabarito 9B" is a group's name.
  const areKeys = pairs && (lead === '' || (pairs.length > 1 && (version || isKeyTitle(lead))));
  return {
    text,
    place: `line ${index + 1}`,
    lead: lead.trim(),
    version,
    pairs: areKeys ? pairs : undefined,
  };
}

/** Above a line that runs on from question 1, "12/03/2026" is a date and "9B" a group. */
function withoutNumberedTitles(typed: TypedLine[]): TypedLine[] {
  const start = typed.findIndex(
    ({ pairs = [] }) => pairs.length > 1 && Number(pairs[0]?.[0]) === 1,
  );
  const isTitle = ({ text, pairs }: TypedLine) =>
    /^\d/.test(text) && !SOME_POINTS.test(text) && (!pairs || /^\d+[A-Z]$/.test(text));
  return typed.filter((line, at) => at >= start || !isTitle(line));
}

function mayBearOnMarks({ text, lead, version }: TypedLine, isAmongKeys: boolean): boolean {
  if (SOME_POINTS.test(text)) return true;
  if (version || isKeyTitle(lead)) return false;
  const isSentence = text.split(/\s+/).length > HEADING_WORDS;
  return (isAmongKeys && isSentence) || looksLikeMarks(text.replace(SCHOOL_YEAR, ''));
}

function doubt(name: string, log: ColumnLog): void {
  log.note(name, 'unknown');
  log.doubt(name, `${UNKNOWN_MARKS}; give points in a table, in a row or a column named "Points"`);
}

/** A key may have its points after it: "36 (2 points)" or "B 2 pts". */
function keyOf([name, written = '']: Pair, place: string, log: ColumnLog): KeyLine {
  const [, letter, note = ''] = LETTER_AND_NOTE.exec(written) ?? [];
  if (BRACKETED_NUMBER.test(note)) doubt(note, log);
  const worth = SOME_POINTS.test(note) ? pointsIn(note) : undefined;
  const { text, points } =
    worth === undefined ? notedPoints(written) : { text: letter, points: worth };
  return { ...keyLine(name, text, place), ...(points !== undefined && { terms: { points } }) };
}

/** "Gabarito" or "Answer key for Monday". */
function isKeyTitle(lead: string): boolean {
  return lead.split(' ', 2).some((word) => new Layout([word]).has(...KEY_FIELDS, 'responses'));
}
