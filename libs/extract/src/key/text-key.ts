import { type KeyLine, keyLine } from './key-line.js';

const PAIR = /(\d{1,9})\s{0,9}[-–.):=]?\s{0,9}\(?([a-z])\)?(?![\p{L}\d])/giu;
const NUMBERED = /^(\d+)\s*(?:[.:]\s|\s[-–]\s|\))\s*(.+)$/;

/** A key as people type it: "1-A 2-C" in any number of lines, or "3) 42" a line. */
export function readTypedKey(text: string): KeyLine[] | undefined {
  const lines: KeyLine[] = [];
  for (const [index, written] of text.split('\n').entries()) {
    const line = written.trim();
    if (!/^\d/.test(line)) continue;
    const place = `line ${index + 1}`;
    const isOnlyPairs = /^[\s,;|.]*$/.test(line.replace(PAIR, ''));
    const numbered = NUMBERED.exec(line);
    const matches = isOnlyPairs ? [...line.matchAll(PAIR)] : numbered && [numbered];
    if (!matches) return undefined;
    lines.push(...matches.map(([, name, key]) => keyLine(name, key, place)));
  }
  return lines.length > 0 ? lines : undefined;
}
