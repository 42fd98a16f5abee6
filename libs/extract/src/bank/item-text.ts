import { markdownLines } from '../documents/markdown.js';
import { withMathmlRevealed } from '../html/embedded-formula.js';
import { htmlPieces } from '../html/html-pieces.js';
import { unknownMarkup } from '../layer/doubts.js';
import { doubtsIn, lineOf } from '../layer/line.js';
import { formulaRun, type Run } from '../layer/run.js';
import type { Node } from '../markup/element.js';
import { parseMarkup } from '../markup/parse-markup.js';
import { formulasIn, type Piece, runsOf } from '../markup/pieces.js';
import { OneLanguage } from './multilang.js';

/** `auto` is Moodle's own format: HTML whose line breaks are kept. */
export type TextFormat = 'html' | 'auto' | 'plain' | 'markdown';

const KNOWN_TAG =
  /<\/[a-z][a-z\d:]*>|<(?:br|hr|p|su[bp])\s*\/?>|<(?:img|span|font|p|div)\s[^<>]*>|&(?:[a-z]+\d*|#\w+);/i;
/** None of these runs past another of its own opening, so an unclosed one costs little. */
const TEX =
  /\\\(((?:(?!\\\().)+?)\\\)|(?<!\\)\\\[((?:(?!(?<!\\)\\\[).)+?)\\\]|\$\$((?:(?!\$\$).)+)\$\$|\[tex\]((?:(?!\[tex\]).)+?)\[\/tex\]/gs;

/** Reads the texts of one question of a bank, and gathers their doubts. */
export class ItemText {
  readonly doubts = new Set<string>();
  private readonly language = new OneLanguage();

  read(written: string, format: TextFormat): string {
    const text = withMathmlRevealed(this.language.inText(written));
    if (format === 'markdown' && !/<\/(?!su[bp])[a-z]/i.test(text)) return this.markdown(text);
    // Banks mark plain text as HTML too, and there "a<b" opens no tag.
    if (format === 'plain' || !hasTags(text)) return this.shown([{ text }]);
    const { children } = parseMarkup(text.replace(/<(?=[a-z][^<>]{0,200}<)/gi, '&lt;'), 'html');
    return this.readHtml(children, format !== 'html');
  }

  /** An answer to be typed has no markup but its languages. */
  readTyped(written: string): string {
    const text = this.language.inText(written);
    return /\bmultilang\b/.test(text) ? this.read(text, 'html') : text.trim().normalize('NFC');
  }

  readHtml(nodes: readonly Node[], keepsLines = false): string {
    const text = this.shown(htmlPieces(this.language.inNodes(nodes), keepsLines));
    return text.replace(/\n{2,}/g, '\n');
  }

  private markdown(text: string): string {
    const lines = markdownLines(text);
    for (const doubt of lines.flatMap(doubtsIn)) this.doubts.add(doubt);
    return lines
      .map((line) => (line.after ? '\n' : '') + line.text)
      .join('\n')
      .trim();
  }

  private shown(pieces: readonly Piece[]): string {
    const line = lineOf(formulasIn(runsOf(pieces), TEX, texRun));
    for (const doubt of doubtsIn(line)) this.doubts.add(doubt);
    return line.text
      .split('\n')
      .map((one) => one.trimEnd())
      .join('\n')
      .trim();
  }
}

export function hasTags(text: string): boolean {
  return KNOWN_TAG.test(text);
}

function texRun([, ...contents]: RegExpExecArray): Run {
  const latex = contents.find(Boolean)?.replace(/\s+/g, ' ') ?? '';
  // TeX hides all that follows a bare percent sign, and raises only the first digit of 2^10.
  const [slip] = /(?<!\\)%|\^\d\d+/.exec(latex) ?? [];
  return formulaRun(latex, slip && unknownMarkup(`${slip} in a formula`));
}
