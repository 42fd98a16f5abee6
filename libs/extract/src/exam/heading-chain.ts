import { type Heading, headingCandidates } from './heading-candidates.js';
import { type HeadingMark, WEAK_STYLES } from './heading-marks.js';
import type { Line } from '../layer/line.js';
import type { OptionRun } from './option-runs.js';

interface Link {
  heading: Heading;
  /** The row by which the nearest options after it have shown two labels. */
  optionsBy: number;
  score: number;
  before?: Link;
}

/** How many earlier candidates a heading may follow, besides the best one so far. */
const WINDOW = 120;
const WITH_OPTIONS = 3;
const LARGEST_GAP = 10;

/**
 * The headings that best make a sequence. A number counts for following the one before in the same
 * style, and for having options before the next; lists and stray numbers lose to that.
 */
export function headingChain(lines: readonly Line[], runs: readonly OptionRun[]): Heading[] {
  const { candidates, usable } = withoutOptionLabels(headingCandidates(lines), runs);
  const links: Link[] = [];
  let best: Link | undefined;
  let next = 0;
  for (const heading of candidates) {
    const isPassed = (run?: OptionRun) =>
      run &&
      (run.first.row < heading.row ||
        (run.first.row === heading.row && run.first.place === 'start'));
    while (isPassed(usable[next])) next++;
    const optionsBy = (usable[next]?.marks[1] ?? usable[next]?.last)?.row ?? Infinity;
    const link: Link = {
      heading,
      optionsBy,
      score: weightOf(heading) - (heading.value === 1 ? 0 : 0.4),
    };
    for (const before of best ? [best, ...links.slice(-WINDOW)] : []) {
      const options = before.optionsBy < heading.row ? WITH_OPTIONS : 0;
      const score = before.score + options + stepScore(before.heading, heading) + weightOf(heading);
      if (score > link.score) Object.assign(link, { score, before });
    }
    links.push(link);
    if (!best || finalScore(link) > finalScore(best)) best = link;
  }
  return headingsOf(best);
}

const finalScore = ({ score, optionsBy }: Link) =>
  score + (optionsBy < Infinity ? WITH_OPTIONS : 0);

function headingsOf(last: Link | undefined): Heading[] {
  const chain: Heading[] = [];
  for (let link = last; link; link = link.before) {
    chain.push({ ...link.heading, hasOptions: link.optionsBy < (chain.at(-1)?.row ?? Infinity) });
  }
  return chain.reverse();
}

function weightOf({ style, rest }: Heading): number {
  if (style === 'word') return 4;
  const asks = /[?:]$/.test(rest) ? 0.1 : 0;
  if (style === '1' && rest === '') return -0.6;
  return (WEAK_STYLES.has(style) ? 0 : 1) + asks;
}

export function follows(before: HeadingMark, heading: HeadingMark): boolean {
  if (before.series === heading.series) return heading.value === before.value + 1;
  return before.style === heading.style && heading.value === 1;
}

function stepScore(before: Heading, heading: Heading): number {
  const isSameStyle = before.style === heading.style;
  if (follows(before, heading)) return isSameStyle ? 0.5 : -1.2;
  if (!isSameStyle) return -7;
  const step = heading.value - before.value;
  if (step > 1 && step <= LARGEST_GAP) return -0.6 - step * 0.1;
  // Codes need not be in order, and a number may be repeated by mistake.
  if (heading.style === 'code' || step === 0) return -2;
  return heading.value === 1 ? -2.5 : -3.5;
}

/** Where options are numbered, tells their labels from the questions' numbers. */
function withoutOptionLabels(all: Heading[], runs: readonly OptionRun[]) {
  const isNumeric = ({ style }: OptionRun) => style.includes('1');
  const lettered = runs.filter((run) => !isNumeric(run));
  const styles = new Set(runs.filter(isNumeric).map(({ style }) => style));
  const labels = new Set<number>();
  const usable = [...lettered];
  for (const style of styles) {
    const own = runs.filter((run) => run.style === style);
    const numbers = all.filter((heading) => heading.style === style);
    const found = own.length > lettered.length ? labelRows(numbers, own, all) : undefined;
    if (!found) continue;
    for (const row of found) labels.add(row);
    for (const run of own)
      if (found.has(run.first.row) || run.first.place !== 'start') usable.push(run);
  }
  usable.sort((one, other) => one.first.row - other.first.row);
  return { candidates: all.filter(({ row }) => !labels.has(row)), usable };
}

/** The rows of one style that label options, if that style does label them. */
function labelRows(
  numbers: readonly Heading[],
  runs: readonly OptionRun[],
  all: readonly Heading[],
) {
  const opensOptions = (index: number) =>
    numbers[index + 1]?.value === 1 && numbers[index + 2]?.value === 2;
  const askers = numbers.filter((_number, index) => opensOptions(index));
  const steps = askers.filter(
    (asker, index) => index > 0 && follows(askers[index - 1] as Heading, asker),
  );
  const isShared =
    askers.length === 1
      ? askers[0] === numbers[0]
      : steps.length * 2 >= askers.length && steps.length > 0;
  const rows = new Set(
    runs.flatMap(({ marks }) => marks.flatMap((mark) => (mark?.place === 'start' ? mark.row : []))),
  );
  if (isShared) {
    for (const { row } of askers) rows.delete(row);
    return rows;
  }
  // Otherwise the questions must have a style of their own, or the lists are the questions.
  const others = all.filter(({ style }) => style !== numbers[0]?.style);
  const isLed =
    others.length >= runs.length / 2 &&
    (others[0]?.row ?? Infinity) <= (runs.at(-1)?.first.row ?? 0);
  const isShort = runs.every(({ marks }) => marks.length <= 6);
  const isNamed = others.some(({ style }) => style === 'word');
  return isLed && isShort && (runs.length > 1 || isNamed || numbers[0]?.style !== '1.')
    ? rows
    : undefined;
}
