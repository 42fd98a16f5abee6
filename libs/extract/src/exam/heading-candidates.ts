import type { Line } from '../layer/line.js';
import { type HeadingMark, headingMark } from './heading-marks.js';

export interface Heading extends HeadingMark {
  row: number;
  hasOptions: boolean;
}

/** The lines that may open a question: those with a number that is not a part's. */
export function headingCandidates(lines: readonly Line[]): Heading[] {
  const isMarkedUp = lines.some(({ role }) => role === 'question');
  const mayOpen = ({ role, isCode }: Line) =>
    isMarkedUp ? role === 'question' : !isCode && (role === undefined || role === 'title');
  const all = lines.flatMap((line, row) => {
    const mark = mayOpen(line) ? headingMark(line.text) : undefined;
    return mark ? [{ ...mark, row, hasOptions: false }] : [];
  });
  return withoutInnerLists(withoutDottedParts(withoutSectionNumbers(all, lines)));
}

/** In "1 Fractions", above questions with numbers of their own, the number is a section's. */
function withoutSectionNumbers(all: Heading[], lines: readonly Line[]): Heading[] {
  const isSection = ({ row, style }: Heading, index: number) => {
    const next = all[index + 1];
    const isAboveQuestion = next && next.style !== 'section' && lines[next.row]?.role !== 'title';
    return lines[row]?.role === 'title' && style !== 'word' && isAboveQuestion;
  };
  const titles = all.filter(({ row }) => lines[row]?.role === 'title');
  const sections = new Set(all.filter(isSection));
  return sections.size * 2 > titles.length ? all.filter((one) => !sections.has(one)) : all;
}

/** Under question 3, "3.1" is a part. */
function withoutDottedParts(all: readonly Heading[]): Heading[] {
  let parent: Heading | undefined;
  return all.filter((heading) => {
    if (heading.style !== 'section') parent = heading.style === '1' ? parent : heading;
    return heading.style !== 'section' || heading.series !== `${parent?.value}.`;
  });
}

/** A list that counts from 1 between "Exercise 2" and "Exercise 3" belongs to the first. */
function withoutInnerLists(all: readonly Heading[]): Heading[] {
  const named = all.flatMap((heading, index) => (heading.style === 'word' ? index : []));
  const inner = new Set<Heading>();
  named.forEach((index, position) => {
    const next = named[position + 1];
    const [one, other] = next === undefined ? [named[position - 1], index] : [index, next];
    const isInSequence = all[one ?? -1]?.value === (all[other]?.value ?? 0) - 1;
    const between = all.slice(index + 1, next);
    const isEssayList = next === undefined && inner.size === 0;
    if (isInSequence && !isEssayList && between[0]?.value === 1 && between.length > 6)
      for (const heading of between) inner.add(heading);
  });
  return all.filter((heading) => !inner.has(heading));
}
