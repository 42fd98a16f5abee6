import { type ColumnLog, UNKNOWN_MARKS } from '../dataset/columns.js';
import { Layout } from '../dataset/layout.js';
import { versionHeaded, versionIn } from '../dataset/versions.js';
import { notedPoints } from '../exam/points.js';
import { looksLikeMarks } from '../lexicon/classes/words.js';
import { type KeyLine, keyLine } from './key-line.js';
import { KEY_FIELDS } from './key-row.js';
import { type Pair, pairsIn, withoutQuestionWords } from './typed-pairs.js';

/** What stands before a line's first number: "Version B:" or "Key". */
const LEAD = /^(\p{L}[^:\d]{0,30}(?:\d{1,2}(?=:|$))?):?\s*/u;

/** A key as people type it: "1-A 2-C" in any number of lines, or "3) 42" a line, under any versions. */
export function readTypedKey(text: string, log: ColumnLog): KeyLine[] | undefined {
  const lines: KeyLine[] = [];
  const unread: string[] = [];
  let version: string | undefined;
  for (const [index, written] of text.split('\n').entries()) {
    const line = withoutQuestionWords(written.trim());
    const [opening = '', lead = ''] = LEAD.exec(line) ?? [];
    const rest = line.slice(opening.length);
    const pairs = /^\d/.test(rest) ? pairsIn(rest) : undefined;
    if (lead === '' && /^\d/.test(rest) && !pairs) return undefined;

    const named = /^[A-Z]:/.test(opening) && pairs ? versionIn(lead) : versionHeaded(lead);
    version = named ?? version;
    // The "9B" of "Gabarito 9B" is a group's name.
    if (pairs && (lead === '' || (pairs.length > 1 && (named || isKeyTitle(lead))))) {
      const place = `line ${index + 1}`;
      lines.push(...pairs.map((pair) => ({ ...lineOf(pair, place), version })));
    } else if (!named && !isKeyTitle(lead) && looksLikeMarks(line))
      unread.push(lead.trim() || line);
  }
  if (lines.length === 0) return undefined;
  for (const lead of unread) {
    log.note(lead, 'unknown');
    log.doubt(
      lead,
      `${UNKNOWN_MARKS}; give points in a table, in a row or a column named "Points"`,
    );
  }
  return lines;
}

function lineOf([name, written = '']: Pair, place: string): KeyLine {
  const { text, points } = notedPoints(written);
  return { ...keyLine(name, text, place), ...(points !== undefined && { terms: { points } }) };
}

/** "Gabarito" or "Answer key for Monday". */
function isKeyTitle(lead: string): boolean {
  return lead.split(' ', 2).some((word) => new Layout([word]).has(...KEY_FIELDS, 'responses'));
}
