import { type ColumnLog, UNKNOWN_MARKS } from '../dataset/columns.js';
import { Layout } from '../dataset/layout.js';
import { versionHeaded, versionIn } from '../dataset/versions.js';
import { looksLikeMarks } from '../lexicon/classes/words.js';
import { type KeyLine, keyLine } from './key-line.js';
import { KEY_FIELDS } from './key-row.js';

type Pair = [number: string | undefined, key: string | undefined];

const PAIR = /(\d{1,9})\s{0,9}[-–.):=]?\s{0,9}\(?([a-z])\)?(?![\p{L}\d])/giu;
const NUMBERED = /^(\d+)\s*(?:[.:]\s|\s[-–]\s|\))\s*(.+)$/;
/** A number and a key with no space in it, such as "3-AC" or "4) 2,5". */
const WORD_PAIR = /(\d{1,9})(?:[-–:=)] ?|\. | [-–] )(\S+?)[,;]?(?:\s+|$)/g;
/** What stands before a line's first number: "Version B:" or "Key". */
const LEAD = /^(\p{L}[^:\d]{0,30}(?:\d{1,2}(?=:|$))?):?\s*/u;

/** A key as people type it: "1-A 2-C" in any number of lines, or "3) 42" a line, under any versions. */
export function readTypedKey(text: string, log: ColumnLog): KeyLine[] | undefined {
  const lines: KeyLine[] = [];
  const unread: string[] = [];
  let version: string | undefined;
  for (const [index, written] of text.split('\n').entries()) {
    const [opening = '', lead = ''] = LEAD.exec(written.trim()) ?? [];
    const rest = written.trim().slice(opening.length);
    const pairs = /^\d/.test(rest) ? pairsIn(rest) : undefined;
    if (lead === '' && /^\d/.test(rest) && !pairs) return undefined;

    const named = /^[A-Z]:/.test(opening) && pairs ? versionIn(lead) : versionHeaded(lead);
    version = named ?? version;
    // The "9B" of "Gabarito 9B" is a group's name.
    if (pairs && (lead === '' || (pairs.length > 1 && (named || isKeyTitle(lead))))) {
      const place = `line ${index + 1}`;
      lines.push(...pairs.map(([number, key]) => ({ ...keyLine(number, key, place), version })));
    } else if (!named && !isKeyTitle(lead) && looksLikeMarks(lead)) unread.push(lead.trim());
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

/** "Gabarito" or "Answer key for Monday". */
function isKeyTitle(lead: string): boolean {
  return lead.split(' ', 2).some((word) => new Layout([word]).has(...KEY_FIELDS, 'responses'));
}

function pairsIn(line: string): Pair[] | undefined {
  const all = (pattern: RegExp) =>
    [...line.matchAll(pattern)].map(([, number, key]): Pair => [number, key]);
  if (/^[\s,;|.]*$/.test(line.replace(PAIR, ''))) return all(PAIR);
  const words = line.replace(WORD_PAIR, '') === '' ? all(WORD_PAIR) : [];
  const countsUp = words.every(
    ([number], index) => Number(number) === Number(words[0]?.[0]) + index,
  );
  const [, number, key] = NUMBERED.exec(line) ?? [];
  if (countsUp && words.length > (key === undefined ? 0 : 1)) return words;
  return key === undefined ? undefined : [[number, key]];
}
