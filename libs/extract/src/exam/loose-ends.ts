import { type Line, proseOf } from '../layer/line.js';
import { wholePhrase } from '../lexicon/words.js';
import { hasGivens } from './cues.js';
import type { Item } from './item.js';
import {
  asks,
  asksNothing,
  givesOrder,
  isForAll,
  isHeading,
  isWorded,
  proseIn,
  sectionLabelLength,
} from './wording.js';

/** In lines. */
const LONGEST_INSTRUCTION = 8;
/** In ems. */
const HANGING = 0.7;
const CENTRED = 5;
const EACH = new RegExp(wholePhrase('each'), 'iu');

/** An open question runs to the next number, so this takes from its end what introduces the next. */
export function withLooseEnds(items: readonly Item[]): Item[] {
  const done: Item[] = [];
  for (const item of items.toReversed()) {
    const next = done.at(-1);
    if (item.parts) done.push(withOwnNotes(item, next));
    else done.push(item.options || !next ? item : withoutIntroduction(item, next));
  }
  return done.reverse();
}

function withoutIntroduction(item: Item, next: Item): Item {
  const { stem, after } = item;
  let end = after.length === 0 ? startOfInstruction(stem, needsInstruction(next)) : stem.length;
  const earliest = Math.max(1, stem.length - LONGEST_INSTRUCTION);
  const isHeadingAt = (row: number) =>
    isHeading(stem[row] as Line) && isWhole(stem.slice(0, row), stem[row] as Line);
  while (end > earliest && isHeadingAt(end - 1)) end--;
  if (end === stem.length) return item;
  const kept = stem.slice(0, end);
  return { ...item, stem: kept, lines: kept, after: [...stem.slice(end), ...after] };
}

/** Text that hangs under the last part is a note on the parts, unless the next question may need it. */
function withOwnNotes(item: Item, next: Item | undefined): Item {
  const { parts = [], after } = item;
  const last = parts.at(-1);
  const mayBeOrder = next !== undefined && needsInstruction(next);
  const isOwn = (line: Line) => hangsUnder(line, item) && (line.isInList ?? !mayBeOrder);
  if (!last || !after.some(isOwn)) return item;
  return {
    ...item,
    parts: parts.with(-1, { ...last, after: after.filter(isOwn) }),
    after: after.filter((line) => !isOwn(line)),
  };
}

/** Text that is set in from a question's number, or is inside its entry, is that question's alone. */
export function hangsUnder({ indent, text, isInList }: Line, { start }: Item): boolean {
  if (isForAll(text)) return false;
  const inset = indent === undefined ? undefined : indent - (start.indent ?? 0);
  const isSetIn =
    inset === undefined ? /^(?: {2}|\t)/.test(text) : inset > HANGING && inset < CENTRED;
  return isInList ?? (isSetIn && !hasGivens(text));
}

export function needsInstruction({ stem, parts, options }: Item): boolean {
  if (options) return !stem.some(isWorded);
  return asksNothing(stem) && (parts?.every(needsInstruction) ?? true);
}

/** A heading cannot end a sentence that is still open. */
function isWhole(lines: readonly Line[], heading: Line): boolean {
  const prose = proseIn(lines);
  return (
    prose !== '' &&
    (heading.role === 'title' ||
      (!prose.endsWith(':') && (heading.after !== undefined || !lines.at(-1)?.wraps)))
  );
}

/** Under a bare expression, any sentence is for the next ones. Under a question, only an order for a list is. */
function startOfInstruction(stem: readonly Line[], isNextBare: boolean): number {
  const lastBare = stem.findLastIndex((line) => !isWorded(line));
  const start = stem.findIndex((line, index) => {
    if (
      index === 0 ||
      index <= Math.max(lastBare, stem.length - LONGEST_INSTRUCTION) ||
      !/^[\s¿]*\p{Lu}/u.test(line.text)
    )
      return false;
    const above = stem.slice(0, index);
    if (line.isInList || proseIn(above) === '') return false;
    const prose = proseOf(line).slice(sectionLabelLength(line.text));
    const isForList = givesOrder(prose) && (prose.endsWith(':') || EACH.test(prose));
    return asksNothing(above)
      ? isNextBare || isForList
      : isNextBare && isForList && asks(proseIn(above));
  });
  return start < 0 ? stem.length : start;
}
