import type { Atom } from './atom.js';
import type { Item } from './phrases.js';
import { functionLatex, isOperator } from './symbols.js';

/** An item, or the items that spell one word. */
export interface Token {
  kind: 'word' | 'function' | 'operator' | 'other';
  text: string;
  items: Item[];
  /** In ems, from the token before. */
  gap: number;
}

/** In ems. */
const LETTER_GAP = 0.11;
/** Words that are typed into an equation, and come out in its italics. */
const CONNECTIVE = /^(?:se|si|if|para|for|when)$/;

export function tokensOf(items: readonly Item[], size: number): Token[] {
  const groups: { items: Item[]; gap: number }[] = [];
  items.forEach((item, index) => {
    const before = items[index - 1];
    const gap = before ? (item.base.left - rightEdge(before)) / size : Infinity;
    const open = groups.at(-1);
    if (open && before && gap < LETTER_GAP && isSameWord(before, item.base)) open.items.push(item);
    else groups.push({ items: [item], gap });
  });
  return groups.flatMap(({ items, gap }, index) =>
    tokensOfGroup(items, gap, gap > 0.2 && (groups[index + 1]?.gap ?? 0) > 0.15),
  );
}

function rightEdge({ base, scripts }: Item): number {
  return Math.max(base.right, ...scripts.map(({ right }) => right));
}

const isLetter = ({ kind, text }: Atom) => kind === 'glyph' && /^[A-Za-zÀ-ÖØ-öø-ÿ]+$/.test(text);

function isSameWord({ base, scripts }: Item, next: Atom): boolean {
  return (
    scripts.length === 0 && isLetter(base) && isLetter(next) && base.isItalic === next.isItalic
  );
}

function tokensOfGroup(items: Item[], gap: number, isSetApart: boolean): Token[] {
  const text = items.map(({ base }) => base.text).join('');
  const first = items[0]?.base as Atom;
  if (!isLetter(first)) {
    const kind = first.kind === 'glyph' && isOperator(text) ? 'operator' : 'other';
    return [{ kind, text, items, gap }];
  }
  if (functionLatex(text)) return [{ kind: 'function', text, items, gap }];
  if ((first.isMath && !(isSetApart && CONNECTIVE.test(text))) || text.length === 1) {
    return items.map((item, index) => ({
      kind: 'other',
      text: item.base.text,
      items: [item],
      gap: index === 0 ? gap : 0,
    }));
  }
  return [{ kind: 'word', text, items, gap }];
}
