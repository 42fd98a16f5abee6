import type { Heading } from './heading-candidates.js';
import { follows } from './heading-chain.js';
import { WEAK_STYLES } from './heading-marks.js';
import type { Line } from '../layer/line.js';

export interface Sections {
  headings: Heading[];
  /** Rows where a numbered list starts that is not part of the exam. */
  stops: number[];
  warnings: string[];
}

/** A printed exam with this many multiple-choice questions has its essays and surveys apart. */
const BOOKLET_QUESTIONS = 10;

/** Sets aside the numbered lists that are not questions: instructions, contents, a closing survey. */
export function questionSections(chain: readonly Heading[], lines: readonly Line[]): Sections {
  const lists = listsOf(chain);
  const choices = (list: readonly Heading[]) => list.filter(({ hasOptions }) => hasOptions).length;
  const worth = (list: readonly Heading[]) =>
    choices(list) * 3 + list.length * (list[0]?.style === 'word' ? 4 : 1);
  const main = lists.reduce((best, list) => (worth(list) > worth(best) ? list : best), []);
  if (!main[0] || isChance(main, lines)) return { headings: [], stops: [], warnings: [] };

  const isBooklet = choices(main) >= BOOKLET_QUESTIONS && lines[0]?.indent !== undefined;
  const { style, row: mainRow } = main[0];
  const isKept = (list: readonly Heading[]) => {
    const [first] = list as [Heading];
    if (list === main || first.style === 'word') return true;
    if (choices(list) * 2 >= list.length)
      return first.style === style || (!isBooklet && !WEAK_STYLES.has(first.style));
    const isLater = first.row > mainRow;
    return (
      !isBooklet &&
      first.style === style &&
      (isLater || choices(main) === 0 || list.some(({ rest }) => rest.endsWith('?')))
    );
  };
  const headings = lists.filter(isKept).flat();
  const [start, end] = [headings[0]?.row ?? 0, headings.at(-1)?.row ?? 0];
  const outside = lists
    .filter((list) => !isKept(list))
    .filter(([first]) => first && (first.row < start || first.row > end));
  return {
    headings,
    stops: outside.flatMap(([first]) => first?.row ?? []),
    warnings: outside.filter((list) => list.length > 1).map((list) => leftOut(list, lines)),
  };
}

/** Cuts the chain where its numbers start again or jump to another style. */
function listsOf(chain: readonly Heading[]): Heading[][] {
  const lists: Heading[][] = [];
  chain.forEach((heading, index) => {
    const before = chain[index - 1];
    const isSameStyle = before?.style === heading.style;
    const goesOn =
      before &&
      (isSameStyle
        ? heading.series !== '' || heading.value >= before.value
        : heading.value === before.value + 1);
    const isLoneMention =
      isSameStyle &&
      heading.style === 'code' &&
      !(before.series === heading.series && follows(before, heading)) &&
      before.hasOptions !== heading.hasOptions &&
      !lists.at(-1)?.some((one) => one.hasOptions);
    if (goesOn && !isLoneMention) lists.at(-1)?.push(heading);
    else lists.push([heading]);
  });
  return lists;
}

/** One line that opens with a number is no numbering, and taking the number would change it. */
function isChance(list: readonly Heading[], lines: readonly Line[]): boolean {
  const [first] = list as [Heading];
  if (!WEAK_STYLES.has(first.style)) return false;
  if (list.length === 1)
    return (
      first.key === undefined &&
      !(first.style === '1-' && /^\s*(?:0|1\D)/.test(lines[first.row]?.text ?? ''))
    );
  return (
    first.style === '1' && !list.some(({ hasOptions, rest }) => hasOptions || rest.endsWith('?'))
  );
}

function leftOut(list: readonly Heading[], lines: readonly Line[]): string {
  const { page, number } = lines[list[0]?.row ?? 0] ?? {};
  const place = number === undefined ? `page ${page}` : `line ${number}`;
  return `Items ${list[0]?.id} to ${list.at(-1)?.id}, from ${place}, were left out: they are numbered apart from the exam's questions.`;
}
