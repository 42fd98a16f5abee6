import { optionLabel } from '@quaestio/contracts/internal';
import type { BankItem } from './bank-item.js';
import { ItemText } from './item-text.js';

export const AIKEN_KEY = /^ANSWER:\s*([A-Z])\s*$/m;

const OPTION = /^([A-Z])[.)][ \t]+(.*)/;
/** The last label that a typed exam is searched for is J. */
const MOST_EXAM_OPTIONS = 10;

interface Block {
  line: number;
  stem: string[];
  options: string[];
  key?: string;
}

/**
 * The questions of a text in Aiken's own form. One with numbers, titles or passages gives nothing,
 * and is read as a typed exam, unless it has more options than an exam may.
 */
export function aikenItems(text: string): BankItem[] | undefined {
  const blocks = blocksOf(text);
  if (!blocks) return undefined;
  const isPlain = ({ stem: [stem = '', more], options, key = '' }: Block) =>
    more === undefined &&
    !/^(?:\p{L}+ ?)?\(?\d+ ?[.):–-]/u.test(stem) &&
    key < optionLabel(options.length);
  const isLong = ({ options }: Block) => options.length > MOST_EXAM_OPTIONS;
  return blocks.every(isPlain) || blocks.some(isLong) ? blocks.map(itemOf) : undefined;
}

function blocksOf(text: string): Block[] | undefined {
  const blocks: Block[] = [];
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    if (line === '') continue;
    const open = blocks.at(-1);
    const [, label, option = ''] = OPTION.exec(line) ?? [];
    const key = AIKEN_KEY.exec(line)?.[1];
    if (!open || open.key) blocks.push({ line: index + 1, stem: [line], options: [] });
    else if (label === optionLabel(open.options.length)) open.options.push(option);
    else if (key && open.options.length > 1) open.key = key;
    else if (open.options.length === 0 && !key) open.stem.push(line);
    else return undefined;
  }
  return blocks.at(-1)?.key ? blocks : undefined;
}

function itemOf({ line, stem, options, key }: Block): BankItem {
  const reader = new ItemText();
  const answers = options.map((option, index) => ({
    text: reader.read(option, 'markdown'),
    credit: optionLabel(index) === key ? 100 : 0,
  }));
  const text = reader.read(stem.join('\n'), 'markdown');
  return { type: 'choice', text, answers, line, doubts: reader.doubts };
}
