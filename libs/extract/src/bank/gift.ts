import type { BankItem } from './bank-item.js';
import { categoryName } from './category.js';
import { BLANK } from './gaps.js';
import { giftResponse, withEquationsWhole } from './gift-answers.js';
import { KEPT, KEPT_BRACE, revealed, withSignsHidden } from './gift-escapes.js';
import { ItemText, type TextFormat } from './item-text.js';

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/;
const ANSWERS = /\{\s*(?:[=~][^{}]*|#\s*[-=\d.][^{}]*|(?:T|F|TRUE|FALSE)\s*(?:#[^{}]*)?)\}/;
const UNESCAPED =
  'A sign in one of its formulas or answers was read as text. Moodle needs a backslash before each = ~ # { and } there.';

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
    category = path === undefined ? category : categoryName(revealed(path));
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
  const blocks: Block[] = [];
  let [isAfterBlank, isOpen] = [true, false];
  withSignsHidden(text)
    .split(/\r\n?|\n/)
    .forEach((written, index) => {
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

function itemOf(block: string): BankItem {
  const reader = new ItemText();
  const [title = '', name] = /^::(.*?)::/s.exec(block) ?? [];
  const body = block.slice(title.length);
  const usual = formatOf(body) ?? 'auto';
  const bare = (text: string) => revealed(text.replace(FORMAT, '')).trim();
  const shown = (text: string) => reader.read(bare(text), formatOf(text) ?? usual);
  const typed = (text: string) => reader.readTyped(bare(text));

  const [, before = '', inside, after = ''] = /^([^{]*)\{([^{}]*)\}(.*)$/s.exec(body) ?? [];
  const item = { name: name && revealed(name).trim(), doubts: reader.doubts, answers: [] };
  if (inside === undefined || /[{}]/.test(after)) {
    const fault = /[{}]/.test(body) ? 'it has stray braces, or several sets of answers' : undefined;
    return { ...item, type: 'description', text: shown(body), fault };
  }
  const rest = new ItemText().read(bare(after), usual);
  const isGap = /[^\s.?!]/.test(rest) || (rest !== '' && !/[.?!:]$/.test(before.trimEnd()));
  const text = shown(isGap ? before + BLANK + after : before) || (item.name ?? '');
  const answers = withEquationsWhole(inside.split('####')[0]?.trim() ?? '');
  // Outside the answers, Moodle acts only on braces.
  const isUnescaped = answers.includes(KEPT) || body.includes(KEPT_BRACE);
  const notes = isUnescaped ? [UNESCAPED] : [];
  return { ...item, text, notes, ...giftResponse(answers, { shown, typed }) };
}

function formatOf(text: string): TextFormat | undefined {
  const name = FORMAT.exec(text)?.[1];
  return name === 'moodle' ? 'auto' : (name as TextFormat | undefined);
}
