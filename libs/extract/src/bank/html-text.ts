import { Parser } from 'htmlparser2';
import { DOUBTS } from '../layer/doubts.js';
import { scriptText } from '../layer/script-text.js';

const BLOCKS = new Set(['p', 'div', 'br', 'li', 'tr', 'pre', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6']);
const DOUBTFUL: [tags: string[], doubt: string][] = [
  [['img', 'svg', 'video', 'audio', 'object', 'iframe'], DOUBTS.figure],
  [['math'], DOUBTS.stacked],
  [['s', 'del', 'strike'], DOUBTS.struck],
];
const KNOWN_TAG = /<\/[a-z][a-z\d]*>|<(?:br|hr|p|img\s[^>]*)\s*\/?>|&(?:[a-z]+|#\w+);/i;

/** The text of a bank's HTML. What the text cannot hold is added to `doubts`. */
export function htmlText(html: string, doubts: Set<string>): string {
  // Banks mark plain text as HTML too, and there "a<b" opens no tag.
  if (!KNOWN_TAG.test(html)) return html.trim();
  const texts = [''];
  const open: string[] = [];
  const write = (text: string) => texts.push((texts.pop() ?? '') + text);
  const parser = new Parser({
    onopentag(name) {
      open.push(name);
      for (const [tags, doubt] of DOUBTFUL) if (tags.includes(name)) doubts.add(doubt);
      if (name === 'sup' || name === 'sub') texts.push('');
      else if (BLOCKS.has(name)) write('\n');
    },
    ontext(text) {
      if (open.includes('script') || open.includes('style')) return;
      write(open.includes('pre') ? text : text.replace(/[ \t\r\n]+/g, ' '));
    },
    onclosetag(name) {
      open.pop();
      if (name === 'sup' || name === 'sub')
        write(scriptText(texts.pop() ?? '', name === 'sup' ? 'raised' : 'lowered'));
      else if (name === 'td' || name === 'th') write('\t');
      else if (BLOCKS.has(name)) write('\n');
    },
  });
  parser.end(html.replace(/<(?=[a-z][^<>]{0,200}<)/gi, '&lt;'));
  const lines = texts.join('').replaceAll('\u00a0', ' ').split('\n');
  return lines
    .map((line) => line.trimEnd().replace(/^ (?=\S)/, ''))
    .filter(Boolean)
    .join('\n')
    .trim();
}
