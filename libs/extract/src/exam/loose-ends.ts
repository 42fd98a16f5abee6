import { type Line, proseOf } from '../layer/line.js';
import { wholePhrase } from '../lexicon/words.js';
import type { Item } from './item.js';
import {
  asks,
  asksNothing,
  givesOrder,
  isHeading,
  isWorded,
  proseIn,
  sectionLabelLength,
} from './wording.js';

const EACH = new RegExp(wholePhrase('each'), 'iu');

/** An open question runs to the next number, so this takes from its end what introduces the next. */
export function withLooseEnds(items: readonly Item[]): Item[] {
  return items.map((item, index) => {
    const next = items[index + 1];
    if (item.options || item.parts || !next) return item;
    const { stem, after } = item;
    const isNextBare = after.length === 0 && needsInstruction(next);
    let end = isNextBare ? startOfInstruction(stem) : stem.length;
    while (
      end > 1 &&
      isHeading(stem[end - 1] as Line) &&
      isWhole(stem.slice(0, end - 1), stem[end - 1] as Line)
    )
      end--;
    const kept = stem.slice(0, end);
    return end === stem.length
      ? item
      : { ...item, stem: kept, lines: kept, after: [...stem.slice(end), ...after] };
  });
}

export function needsInstruction({ stem, parts }: Item): boolean {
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
function startOfInstruction(stem: readonly Line[]): number {
  const lastBare = stem.findLastIndex((line) => !isWorded(line));
  const start = stem.findIndex((line, index) => {
    if (index === 0 || index <= lastBare || !/^[\s¿]*\p{Lu}/u.test(line.text)) return false;
    const above = stem.slice(0, index);
    if (proseIn(above) === '') return false;
    if (asksNothing(above)) return true;
    const prose = proseOf(line).slice(sectionLabelLength(line.text));
    return asks(proseIn(above)) && givesOrder(prose) && (prose.endsWith(':') || EACH.test(prose));
  });
  return start < 0 ? stem.length : start;
}
