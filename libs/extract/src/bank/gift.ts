import type { BankAnswer, BankItem } from './bank-item.js';
import { htmlText } from './html-text.js';

/** An escaped character hides in a private-use one while the syntax is read. */
const SPECIAL = '~=#{}:\\n';
const HIDDEN = 0xf8f0;
const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
const ANSWERS = /\{\s*(?:[=~][^{}]*|#\s*[-=\d.][^{}]*|(?:T|F|TRUE|FALSE)\s*(?:#[^{}]*)?)\}/;
const BLANK = '_____';

interface Block {
  text: string;
  line: number;
}

/** Braces alone are no sign: sets, code and LaTeX have them too. */
export function isGift(text: string): boolean {
  if (!text.includes('{')) return false;
  const blocks = blocksOf(text).filter((block) => !block.text.startsWith('$CATEGORY'));
  const isQuestion = ({ text: block }: Block) =>
    /^::.*::/.test(block) ||
    (ANSWERS.test(block) && !/(?:[_^]|\\[a-z]+)\{[=~TF]|^ *\(?[bB][.)]\s/m.test(block));
  return blocks.length > 0 && blocks.filter(isQuestion).length * 2 >= blocks.length;
}

export function giftItems(text: string): BankItem[] {
  let category: string | undefined;
  return blocksOf(text).flatMap((block) => {
    const [heading = '', path] = /^\$CATEGORY:(.*)\n?/.exec(block.text) ?? [];
    category = path?.split('/').at(-1)?.trim() ?? category;
    const rest = block.text.slice(heading.length).trim();
    // Each of several one-line questions may stand on its own line.
    const lines = rest.split('\n');
    const isList = lines.length > 1 && lines.every((line) => /^[^{}]+\{[^{}]*\}[^{}]*$/.test(line));
    const texts = isList ? lines : rest.split(/\n(?=::)/).filter(Boolean);
    return texts.map((one, index) => ({
      ...itemOf(one),
      category,
      line: block.line + (isList ? index : 0),
    }));
  });
}

/** A blank line ends a question, unless its answers are still open. */
function blocksOf(text: string): Block[] {
  const hidden = text.replace(/\\([~=#{}:\\n])/g, (_escape, sign: string) =>
    String.fromCharCode(HIDDEN + SPECIAL.indexOf(sign)),
  );
  const blocks: Block[] = [];
  let [isAfterBlank, isOpen] = [true, false];
  hidden.split(/\r\n?|\n/).forEach((written, index) => {
    const line = written.trim();
    if (line.startsWith('//')) return;
    const open = blocks.at(-1);
    const goesOn = !isAfterBlank || (isOpen && /^[=~#}]/.test(line));
    isAfterBlank = line === '';
    if (isAfterBlank) return;
    if (open && goesOn) open.text += `\n${written.trimEnd()}`;
    else blocks.push({ text: line, line: index + 1 });
    if (/[{}]/.test(line)) isOpen = line.lastIndexOf('{') > line.lastIndexOf('}');
  });
  return blocks;
}

function itemOf(block: string): Omit<BankItem, 'line'> {
  const doubts = new Set<string>();
  const [title = '', name] = /^::(.*?)::/s.exec(block) ?? [];
  const body = block.slice(title.length);
  const format = FORMAT.exec(body)?.[1];
  const plain = (text: string) => {
    const shown = revealed(text.replace(FORMAT, '')).trim();
    return ['plain', 'markdown'].includes(FORMAT.exec(text)?.[1] ?? format ?? '')
      ? shown
      : htmlText(shown, doubts);
  };
  const [, before = '', inside, after = ''] = /^([^{]*)\{([^{}]*)\}(.*)$/s.exec(body) ?? [];
  const item = { name: name && revealed(name).trim(), doubts, answers: [] };
  if (inside === undefined || /[{}]/.test(after)) {
    const fault = /[{}]/.test(body) ? 'it has stray braces, or several sets of answers' : undefined;
    return { ...item, type: 'description', text: plain(body), fault };
  }
  const isGap =
    /[\p{L}\p{N}]/u.test(plain(after)) ||
    (after.trim() !== '' && !/[.?!:]$/.test(before.trimEnd()));
  const text = plain(isGap ? before + BLANK + after : before) || (item.name ?? '');
  return { ...item, text, ...answersOf(inside.split('####')[0]?.trim() ?? '', plain) };
}

function answersOf(
  inside: string,
  plain: (text: string) => string,
): Pick<BankItem, 'type' | 'answers'> {
  if (inside === '') return { type: 'essay', answers: [] };
  const truth = /^(T|F|TRUE|FALSE)\s*(?:#|$)/i.exec(inside)?.[1];
  if (truth) {
    const credit = /^T/i.test(truth) ? 100 : 0;
    return {
      type: 'choice',
      answers: [
        { text: 'True', credit },
        { text: 'False', credit: 100 - credit },
      ],
    };
  }
  const isNumber = inside.startsWith('#');
  const listed = (isNumber ? inside.slice(1) : inside).trim();
  // With one answer a line, a sign inside a line is part of that answer, as in "x = 2".
  const signs =
    /\n\s*[=~]/.test(listed) && !/\S[ \t]+~\S/.test(listed) ? /\n\s*(?=[=~])/ : /(?=[=~])/;
  const parts = listed.split(signs).filter((part) => part.trim() !== '');
  const isChoice = !isNumber && parts.some((part) => part.startsWith('~'));
  if (!isChoice && parts.length > 1 && parts.every((part) => part.includes('->')))
    return { type: 'matching', answers: [] };
  const answers = parts.map((part): BankAnswer => {
    const [, sign, weight, text = ''] = /^([=~]?)\s*(?:%(-?[\d.]+)%)?([^#]*)/.exec(part) ?? [];
    const credit = weight ? Number(weight) : sign === '~' ? 0 : 100;
    return isNumber ? { ...numberOf(text.trim()), credit } : { text: plain(text), credit };
  });
  return { type: isChoice ? 'choice' : 'short', answers };
}

/** "3.14:0.01" has a tolerance, and "1..5" is a range around its middle. */
function numberOf(written: string): Omit<BankAnswer, 'credit'> {
  const [low = NaN, high] = written.split('..').map(Number);
  const rounded = (value: number, digits: number) => Number(value.toPrecision(digits));
  if (high !== undefined)
    return { text: String(rounded((low + high) / 2, 12)), tolerance: rounded((high - low) / 2, 6) };
  const [text = '', tolerance] = written.split(':');
  return { text: text.trim(), tolerance: Number(tolerance ?? 0) };
}

function revealed(text: string): string {
  return text.replace(/[\uf8f0-\uf8f7]/g, (sign) =>
    (SPECIAL[sign.charCodeAt(0) - HIDDEN] ?? '').replace('n', '\n'),
  );
}
