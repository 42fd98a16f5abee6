import { linesOfText } from './plain-text.js';
import { DOUBTS, unknownMarkup } from '../layer/doubts.js';
import { addDoubt, type Line, lineOf } from '../layer/line.js';
import { type Run, textRun } from '../layer/run.js';
import { scriptText } from '../layer/script-text.js';

const IMAGE = /!\[([^\]]{0,500})\]\([^)]*\)|<img\b[^>]{0,2000}>/g;
const RULE = /^\s*(?:([-*_=])(?: ?\1){2,}|\|?(?:\s*:?-{2,}:?\s*\|)+\s*(?::?-{2,}:?)?)$/;
/** Stars between two operands are arithmetic: "2**3**2" and "2*3*4" have no emphasis. */
const STRONG = /(?<![\p{L}\p{N})*_])(\*\*|__)(?=[^\s*_])(.{1,2000}?)(?<=[^\s_])\1(?![\p{N}(*_])/gu;
const EMPHASIS = /(?<=^|\s)([*_])(\p{L}[\p{L} .,:'-]{0,200}?)(?<=\S)\1(?=$|[\s.,;:?!])/gu;
const PANDOC_POWER = /(?<=[\w)])\^([\w+-]{1,20})\^(?![\w({[-])/g;
const LABELLED_BULLET = /^\s*[-*+]\s+(?=\(?[A-Ja-j][.)]\s|\[[ xX]\]\s)/;
/** Tags that change nothing in what a line says. A lone `<b>` may be "a<b>c", so it needs its pair. */
const PLAIN_PAIR = /<(b|i|u|em|strong|span|p|div|center|small|mark)>(.{0,2000}?)<\/\1>/gi;
const TAG =
  /(<\/[a-z][a-z\d]*>|<[a-z][a-z\d]+(?:\s+[\w-]+=[^<>]{1,500})?\s*\/?>|<!--|&#?[a-z\d]{2,8};)/i;
/** Stands for a formula while the markup around it is taken away. */
const FORMULA = '\uffff';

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
    lines.push(line.isCode ? line : withoutMarkup(line));
  }
  return lines;
}

function withoutMarkup(line: Line): Line {
  const formulas = line.runs.filter(({ kind }) => kind === 'formula');
  const prose = line.runs
    .map(({ kind, text }) => (kind === 'formula' ? FORMULA : text.replaceAll(FORMULA, '\ufffd')))
    .join('');
  if (prose.search(IMAGE) >= 0) addDoubt(line, DOUBTS.figure);
  if (/~~\S.{0,500}~~/.test(prose)) addDoubt(line, DOUBTS.struck);
  if (/<u>\s*[<>+]\s*<\/u>/i.test(prose)) addDoubt(line, DOUBTS.underlinedSign);
  if (/^#{1,6}\s/.test(prose)) Object.assign(line, { after: 'gap', role: 'title' });
  const runs = plainText(prose)
    .split(FORMULA)
    .flatMap((text, index) => [...runsAroundTags(text), ...formulas.slice(index, index + 1)]);
  return lineOf(runs, line);
}

function plainText(markdown: string): string {
  return markdown
    .replace(/^#{1,6}\s+/, '')
    .replace(IMAGE, (image, name: string | undefined) =>
      image.includes(FORMULA) ? image : (name ?? ''),
    )
    .replace(/<(sup|sub)>([^<]*)<\/\1>/g, (_tag, name: string, inner: string) =>
      scriptText(inner, name === 'sup' ? 'raised' : 'lowered'),
    )
    .replace(PANDOC_POWER, (_power, inner: string) => scriptText(inner, 'raised'))
    .replace(PLAIN_PAIR, '$2')
    .replace(/<br\s?\/?>$/i, '')
    .replaceAll('&nbsp;', ' ')
    .replace(STRONG, (whole, mark: string, inner: string) =>
      mark === '__' && /^\w+$/.test(inner) ? whole : inner,
    )
    .replace(EMPHASIS, '$2')
    .replace(LABELLED_BULLET, '')
    .replace(/^(\s*\w{1,4})\\([.)])/, '$1$2');
}

/** Any other HTML is kept as it was typed, since a question may be about it. */
function runsAroundTags(text: string): Run[] {
  return text
    .split(TAG)
    .map((piece, index) => textRun(piece, index % 2 === 1 ? unknownMarkup(piece) : undefined))
    .filter((run) => run.text !== '');
}
