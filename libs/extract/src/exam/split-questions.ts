import { DOUBTS } from '@quaestio/contracts/internal';
import { isExplanation } from './cues.js';
import type { Heading } from './heading-candidates.js';
import { headingChain } from './heading-chain.js';
import { type Line, lineOf, withoutLabel } from '../layer/line.js';
import type { OptionMark } from './option-marks.js';
import { isBefore, type OptionRun, runsIn } from './option-runs.js';
import { optionTexts } from './option-texts.js';
import { type Item, itemOf } from './item.js';
import { partedItems, type PartSetting, readsAsOptions } from './parts/parted-items.js';
import { answerIn } from './printed-answer.js';
import { questionSections } from './sections.js';
import { opensInstruction } from './wording.js';

export interface Split {
  preamble: Line[];
  items: Item[];
  warnings: string[];
}

interface Segment {
  heading?: Heading;
  lines: Line[];
  runs: OptionRun[];
}

/** Cuts a document into questions, by its own numbering and its own style of options. */
export function splitQuestions(lines: readonly Line[]): Split {
  const chain = headingChain(lines, runsIn(lines));
  const { headings, stops, warnings } = questionSections(chain, lines);
  if (headings.length === 0) return { ...unnumbered(lines), warnings };

  const segments = headings.map((heading, index): Segment => {
    const end = headings[index + 1]?.row ?? stops.find((row) => row > heading.row);
    const own = lines.slice(heading.row, end);
    const opening = own[0] as Line;
    // OCR takes the ornament beside a heading for a word.
    const isOrnament =
      opening.isOcr &&
      heading.style === 'word' &&
      /\d\W{0,2}\t/.test(opening.text) &&
      !/\p{L}{2} \p{L}+ \p{L}/u.test(heading.rest);
    own[0] = withoutLabel(opening, isOrnament ? opening.text.length : heading.end);
    return { heading, lines: own, runs: runsIn(own) };
  });
  const usual = usualRun(segments.flatMap(({ runs }) => runs));
  const choices = segments.filter((segment) => readsAsOptions(segment.lines)).length;
  const setting: PartSetting = {
    whole: unnumberedItems,
    usual: choices >= 3 && choices * 3 >= segments.length * 2 ? usual : undefined,
  };
  const items = segments.flatMap((segment, index) => {
    const next = headings[index + 1];
    const missing =
      next && next.series === segment.heading?.series
        ? next.value - segment.heading.value - 1
        : undefined;
    return partedItems(segment.lines, segment.heading, setting, () =>
      itemsOf(segment, usual, missing),
    );
  });
  const start = headings[0]?.row ?? 0;
  const preamble = lines.slice(0, start);
  const leading = likeliest(runsIn(preamble), usual).filter(
    ({ style, marks }) => style === usual.style && marks.length === usual.count,
  );
  const { value = 1, id } = headings[0] ?? {};
  if (leading.length === 0 || value <= 1) return { preamble, items, warnings };
  const earlier = cutAtRuns(preamble, leading);
  if (earlier.length > 1)
    return { preamble: [], items: [...earlier.map(inferred), ...items], warnings };
  warnings.push(
    `The options before question ${id} were left out: their question's start was not found.`,
  );
  return { preamble: earlier[0]?.after ?? [], items, warnings };
}

interface Usual {
  style: string | undefined;
  count: number;
}

function usualRun(runs: readonly OptionRun[]): Usual {
  const style = mostCommon(runs.map((run) => run.style));
  const counts = runs.filter((run) => run.style === style).map(({ marks }) => marks.length);
  return { style, count: mostCommon(counts) ?? 0 };
}

export function mostCommon<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce<[Value, number] | undefined>(
    (best, entry) => (best && best[1] > entry[1] ? best : entry),
    undefined,
  )?.[0];
}

/** The lists that look most like the document's options. Any other list is part of the text. */
function likeliest(runs: readonly OptionRun[], usual: Usual): OptionRun[] {
  const fit = ({ style, marks, first }: OptionRun) =>
    (style === usual.style ? 2 : 0) +
    (marks.length === usual.count ? 2 : 0) +
    (/[Aa]./.test(style) ? 1.5 : 0) +
    (first.place === 'inline' ? 0 : 0.25);
  const plausible = runs.filter(
    ({ style, marks }) => !style.includes('1') || (usual.style?.includes('1') && marks.length <= 6),
  );
  const best = plausible.reduce((most, run) => Math.max(most, fit(run)), 0);
  const style = plausible.findLast((run) => fit(run) === best)?.style;
  return plausible.filter((run) => run.style === style && fit(run) === best);
}

/** A second list of options is another question if the numbering has room for one. */
function itemsOf(
  { heading, lines, runs }: Segment,
  usual: Usual,
  missing: number | undefined,
): Item[] {
  const lists = likeliest(runs, usual);
  const [first] = lists;
  const room = missing ?? (lines[0]?.isOcr || first?.style === usual.style ? lists.length : 0);
  if (!first || lists.length === 1 || room <= 0) return [itemOf(lines, first, heading)];
  return cutAtRuns(lines, lists.slice(0, room + 1)).map((item, index) => {
    const value = (heading?.value ?? 0) + index;
    const isCertain = lists.length - 1 === missing && heading !== undefined;
    if (index === 0) return { ...inferred(item), heading };
    return {
      ...inferred(item),
      heading: isCertain
        ? { ...heading, value, id: idOf(heading, value), key: undefined }
        : undefined,
    };
  });
}

function idOf({ id, series }: Heading, value: number): string {
  return series + String(value).padStart(series ? id.length - series.length : 0, '0');
}

function inferred(item: Item): Item {
  const doubts: string[] = [DOUBTS.inferredBounds];
  return { ...item, lines: [...item.lines, lineOf([], { ...item.lines.at(-1), doubts })] };
}

function cutAtRuns(lines: readonly Line[], runs: readonly OptionRun[]): Item[] {
  const items: Item[] = [];
  let from = 0;
  runs.forEach((run, index) => {
    const next = runs[index + 1];
    if (run.first.row < from) return;
    const limit = next ? stemStart(lines, run, next) : lines.length;
    items.push(itemOf(lines.slice(from, limit), shifted(run, from)));
    from = limit;
  });
  return items;
}

/** Where the next question starts when no number says so: after a break, or else one line up. */
function stemStart(lines: readonly Line[], run: OptionRun, next: OptionRun): number {
  const latest = Math.max(
    run.last.row + 1,
    next.first.row - (next.first.place === 'start' ? 1 : 0),
  );
  return optionTexts(lines, run, latest).end;
}

function shifted(run: OptionRun, rows: number): OptionRun {
  const move = (mark: OptionMark) => ({ ...mark, row: mark.row - rows });
  return {
    ...run,
    marks: run.marks.map((mark) => mark && move(mark)),
    first: move(run.first),
    last: move(run.last),
  };
}

/** With no number to start from, the first list's instruction starts after the titles. */
function unnumbered(lines: readonly Line[]): Omit<Split, 'warnings'> {
  const [first, ...rest] = partedItems(lines, undefined, { whole: unnumberedItems });
  if (!first?.parts) return { preamble: [], items: first ? [first, ...rest] : [] };
  const start = Math.max(0, first.stem.findIndex(opensInstruction));
  const stem = first.stem.slice(start);
  return {
    preamble: first.stem.slice(0, start),
    items: [{ ...first, stem, lines: stem }, ...rest],
  };
}

/** Without numbers, a question ends at its key or after its options. */
function unnumberedItems(lines: readonly Line[]): Item[] {
  const chunks: Line[][] = [[]];
  lines.forEach((line, row) => {
    const isKeyed = row > 0 && answerIn(lines[row - 1] as Line)?.start === 0;
    if (isKeyed && !isExplanation(line.text)) chunks.push([]);
    else if (row > 0 && isExplanation(lines[row - 1]?.text ?? '') && !isExplanation(line.text))
      chunks.push([]);
    chunks.at(-1)?.push(line);
  });
  return chunks.flatMap((chunk) => {
    const runs = runsIn(chunk);
    const { style } = usualRun(
      runs
        .filter((run) => !run.style.includes('1'))
        .concat(runs.every((run) => run.style.includes('1')) ? runs : []),
    );
    const lists = runs.filter(
      (run, index) =>
        run.style === style &&
        !runs
          .slice(Math.max(0, index - 1), index)
          .some((one) => one.style === style && isBefore(run.first, one.last)),
    );
    if (lists.length > 0) return cutAtRuns(chunk, lists);
    const isList = chunk.length > 1 && chunk.every(({ text }) => /^\s*[¿\p{Lu}].*\?$/u.test(text));
    return (isList ? chunk.map((line) => [line]) : [chunk])
      .filter((one) => one.length > 0)
      .map((one) => itemOf(one));
  });
}
