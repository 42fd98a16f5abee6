import type { Line } from '../../layer/line.js';
import { hasGivens } from '../cues.js';
import type { Heading } from '../heading-candidates.js';
import { type Item, itemOf, type Part } from '../item.js';
import { runsIn } from '../option-runs.js';
import { beforeAnswer } from '../printed-answer.js';
import { asksNothing, isForAll, isHeading, isWorded, proseIn } from '../wording.js';
import { type Entry, type PartList, partList } from './part-list.js';
import { partsOrOptions } from './parts-or-options.js';

export interface PartSetting {
  /** Reads lines that have no parts. */
  whole(lines: readonly Line[]): Item[];
  /** The options of an exam that is mostly multiple choice. */
  usual?: { style: string | undefined; count: number };
}

const UNSURE = 'It was read as a part of its question, but may be one of its options.';
const DEEPEST = 3;
/** How many lines are searched first for the end of a list, so that a long sheet is not read again for each. */
const WINDOW = 40;
/** In lines. */
const LONGEST_EXPRESSION = 8;
/** In ems. */
const OUTDENT = 0.7;

export function readsAsOptions(lines: readonly Line[]): boolean {
  const list = partList(lines);
  return list ? partsOrOptions(list) === 'options' : runsIn(lines).length > 0;
}

/** A question with its parts, and one more for each time that their labels start again. */
export function partedItems(
  lines: readonly Line[],
  heading: Heading | undefined,
  setting: PartSetting,
  otherwise = () => setting.whole(lines),
): Item[] {
  const items: Item[] = [];
  let [carried, from]: [Line[], number] = [[], 0];
  let leansOn: Line[] | undefined;
  for (let size = WINDOW; from < lines.length;) {
    const end = Math.min(lines.length, from + size);
    const window = [...carried, ...lines.slice(from, end)];
    const parted = withParts(window, heading?.id, setting, 1);
    if (end < lines.length && !parted?.next.length) {
      size = Infinity;
      continue;
    }
    if (!parted && items.length === 0) return otherwise();
    if (!parted)
      return items.concat(setting.whole(window).map((item) => ({ ...item, heading, leansOn })));
    const { item, next } = parted;
    carried = next.length > 0 ? item.after.splice(0) : [];
    [from, size] = [end - next.length, WINDOW];
    items.push({ ...item, heading, leansOn });
    if (items.length === 1 && statesGivens(item.stem)) leansOn = item.stem;
  }
  return items;
}

function statesGivens(instruction: readonly Line[]): boolean {
  const prose = proseIn(instruction.filter((line) => !isHeading(line)));
  return /[\d$]/.test(prose) || hasGivens(prose) || isForAll(prose);
}

function withParts(
  lines: readonly Line[],
  parent: string | undefined,
  setting: PartSetting,
  depth: number,
) {
  const list = depth > DEEPEST ? undefined : partList(lines, parent);
  if (!list) return undefined;
  const verdict = partsOrOptions(list);
  const isUsual =
    list.style === setting.usual?.style && list.entries.length === setting.usual.count;
  if (verdict === 'options' || (verdict !== 'parts' && isUsual)) return undefined;

  const parts = list.entries.map((entry) => partOf(entry, list, setting, depth));
  const after = parts.at(-1)?.after.splice(0) ?? [];
  if (verdict === 'unsure') for (const part of parts) part.doubts.push(UNSURE);
  const { lines: stem, answer, rest } = beforeAnswer(list.stem);
  stem.push(...rest);
  const item: Item = { start: lines[0] as Line, stem, lines: stem, answer, parts, after };
  return { item, next: list.rest };
}

function partOf(entry: Entry, list: PartList, setting: PartSetting, depth: number): Part {
  const { label, lines, doubts } = entry;
  const nested = withParts(lines, label, setting, depth + 1);
  if (nested)
    return { ...nested.item, after: [...nested.item.after, ...nested.next], label, doubts };
  const run = runsIn(lines).findLast(
    ({ style, first }) =>
      !style.includes('1') &&
      style !== list.style &&
      (first.place !== 'inline' || style.includes('A')),
  );
  const item = itemOf(lines, run);
  if (run) return { ...item, label, doubts };
  const end = endOfPart(item.stem, list, entry === list.entries.at(-1));
  const stem = item.stem.slice(0, end);
  return {
    ...item,
    stem,
    lines: stem,
    after: [...item.stem.slice(end), ...item.after],
    label,
    doubts,
  };
}

/** No label ends the last part, and a note may stand between two. */
function endOfPart(lines: readonly Line[], { entries }: PartList, isLast: boolean): number {
  const areOneLiners = entries
    .slice(0, -1)
    .every((entry) => beforeAnswer(entry.lines).lines.length === 1);
  const margin = lines[0]?.indent;
  const end = lines.findIndex((line, index) => {
    const above = lines[index - 1];
    if (!above || (index === 1 && above.text === '' && line.after !== 'gap')) return false;
    if (line.role === 'title') return true;
    if (!isWorded(line) || line.text.includes('___') || !/^[\s(¿¡]*[\p{Lu}\d]/u.test(line.text))
      return false;
    if (index <= LONGEST_EXPRESSION && asksNothing(lines.slice(0, index)))
      return above.text !== '' || index > 1;
    if (margin !== undefined)
      return line.after !== undefined && (line.indent ?? 0) < margin + OUTDENT;
    return line.after === 'gap'
      ? isLast
      : isLast && areOneLiners && entries.length > 1 && /[.?]$/.test(above.text);
  });
  return end < 0 ? lines.length : end;
}
