import { linesOfText } from './plain-text.js';
import { DOUBTS } from '../layer/doubts.js';
import { addDoubt, type Line } from '../layer/line.js';
import { scriptText } from '../layer/script-text.js';

const IMAGE = /!\[([^\]]{0,500})\]\([^)]*\)|<img\b[^>]{0,2000}>/g;
const RULE = /^\s*(?:([-*_=])(?: ?\1){2,}|\|?(?:\s*:?-{2,}:?\s*\|)+\s*(?::?-{2,}:?)?)$/;
/** Stars between two operands are arithmetic: "2**3**2" and "2*3*4" have no emphasis. */
const STRONG = /(?<![\p{L}\p{N})*_])(\*\*|__)(?=[^\s*_])(.{1,2000}?)(?<=[^\s_])\1(?![\p{N}(*_])/gu;
const EMPHASIS = /(?<=^|\s)([*_])(\p{L}[\p{L} .,:'-]{0,200}?)(?<=\S)\1(?=$|[\s.,;:?!])/gu;
const LABELLED_BULLET = /^\s*[-*+]\s+(?=\(?[A-Ja-j][.)]\s|\[[ xX]\]\s)/;

/** The lines of plain text or Markdown, without the markup that is not part of their words. */
export function markdownLines(text: string): Line[] {
  const lines: Line[] = [];
  let isAfterRule = false;
  for (const line of linesOfText(text)) {
    if (!line.isCode && RULE.test(line.text)) {
      isAfterRule = !line.text.includes('|');
      continue;
    }
    if (isAfterRule) line.after = 'gap';
    isAfterRule = false;
    if (!line.isCode) removeMarkup(line);
    lines.push(line);
  }
  return lines;
}

function removeMarkup(line: Line): void {
  if (line.text.search(IMAGE) >= 0) addDoubt(line, DOUBTS.figure);
  if (/~~\S.{0,500}~~/.test(line.text)) addDoubt(line, DOUBTS.struck);
  if (/^#{1,6}\s/.test(line.text)) line.after = 'gap';
  line.text = line.text
    .replace(/^#{1,6}\s+/, '')
    .replace(IMAGE, '$1')
    .replace(/<(sup|sub)>([^<]*)<\/\1>/g, (_tag, name: string, inner: string) =>
      scriptText(inner, name === 'sup' ? 'raised' : 'lowered'),
    )
    .replace(STRONG, (whole, mark: string, inner: string) =>
      mark === '__' && /^\w+$/.test(inner) ? whole : inner,
    )
    .replace(EMPHASIS, '$2')
    .replace(LABELLED_BULLET, '')
    .replace(/^(\s*\w{1,4})\\([.)])/, '$1$2');
}
