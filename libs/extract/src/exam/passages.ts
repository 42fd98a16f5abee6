import { hasGivens, isHousekeeping, namedRange, namesSection, opensPassage } from './cues.js';
import { joinLines } from './join-lines.js';
import { DOUBTS } from '../layer/doubts.js';
import { doubtsIn, type Line, sliceLine } from '../layer/line.js';
import type { Item } from './item.js';
import { needsInstruction } from './loose-ends.js';
import { withoutPoints } from './points.js';
import {
  givesOrder,
  isForAll,
  isHeading,
  isPlainInstruction,
  isWorded,
  namesTopic,
  opensInstruction,
  proseIn,
  sectionLabelLength,
} from './wording.js';

/** Text outside the questions that bears on some of them. */
export interface Passage {
  text: string;
  doubts: string[];
  /** The last question that it serves, where it names one. */
  last?: number;
  /** It holds until something replaces it, or for the next question alone. */
  reach: 'onward' | 'next';
  /** It is an order such as "Simplify:", and so a part of each bare expression under it. */
  instruction?: Line[];
}

/** Loose text this long is a passage even if nothing introduces it. */
const PASSAGE_CHARS = 200;
const SHORT_LINE = 40;
/** The most that one passage spans or serves, unless it says otherwise. */
const PASSAGE_PAGES = 2;
export const PASSAGE_QUESTIONS = 15;

/** The passages and instructions that each question depends on. */
export function passagesOf(preamble: readonly Line[], items: readonly Item[]): Passage[][] {
  let general: Passage | undefined;
  let current: Passage | undefined;
  let lead: Passage | undefined;
  return items.map((item, index) => {
    const before = items[index - 1];
    const loose = before ? withoutEarlierSection(before.after, item) : withoutCover(preamble, item);
    const found = instructionIn(loose, item) ?? passageIn(loose, item);
    const value = item.heading?.value ?? 0;
    const isRestart = value <= (items[index - 1]?.heading?.value ?? -1);
    if (current?.instruction && loose.some(isWorded)) current = pastNewText(current, loose, item);
    const isOver = current?.reach === 'next' || value > (current?.last ?? Infinity) || isRestart;
    if (found || isOver) current = found;
    if (loose.length > 0) lead = found ? undefined : leadIn(loose);
    // A bare expression does not say what to do with it, so whatever stands above it may.
    const isBare = needsInstruction(item) && !item.stem.some(isWorded);
    // What the opening instructions give holds for the whole exam, under any later passage.
    if (
      index === 0 &&
      found?.last === undefined &&
      hasGivens(found?.text ?? '') &&
      !opensPassage(found?.text ?? '')
    )
      general = found;
    return [...new Set([general, current ?? (isBare ? lead : undefined)])].filter(
      (passage) => passage !== undefined,
    );
  });
}

/** Whether a question has a passage that the one before it lacks. */
export function bringsPassage(passages: readonly Passage[][], index: number): boolean {
  return passages[index]?.some((one) => !passages[index - 1]?.includes(one)) ?? false;
}

/** The order that ends some loose text, with the sentences before it, where it serves bare expressions or adds nothing. */
function instructionIn(loose: readonly Line[], item: Item): Passage | undefined {
  const first = loose.findIndex(opensInstruction);
  const instruction =
    first < 0
      ? []
      : loose
          .slice(first)
          .filter((line) => !isHeading(line))
          .map(withoutSectionLabel);
  const text = joinLines(withoutPoints(instruction).stem).trim();
  if (!givesOrder(proseIn(instruction)) || text.length > PASSAGE_CHARS * 2) return undefined;
  if (!needsInstruction(item) && !isPlainInstruction(text)) return undefined;
  const range = namedRange(text);
  const doubts = [...new Set(instruction.flatMap(doubtsIn))];
  return {
    text,
    doubts,
    reach: 'onward',
    instruction,
    last: range && range.first === item.heading?.value ? range.last : undefined,
  };
}

const withoutSectionLabel = (line: Line) => sliceLine(line, sectionLabelLength(line.text));

/** What is left of an order once other text has come between it and a question. */
function pastNewText(order: Passage, loose: readonly Line[], item: Item): Passage | undefined {
  const asContext = { ...order, instruction: undefined };
  if (isForAll(order.text)) return asContext;
  const lead = leadIn(loose);
  if (!needsInstruction(item)) return loose.some(isHeading) ? undefined : order;
  return lead ?? (isPlainInstruction(order.text) ? order : asContext);
}

function leadIn(loose: readonly Line[]): Passage | undefined {
  const lines = loose.filter(
    ({ text }) =>
      /\p{L}/u.test(text) && !text.includes('___') && !namesSection(text) && !namesTopic(text),
  );
  return lines.length > 0
    ? { text: joinLines(lines).trim(), doubts: [], reach: 'onward' }
    : undefined;
}

/** A page that opens with the title of a long run of questions owes nothing to the pages before. */
function withoutEarlierSection(loose: readonly Line[], { start }: Item): readonly Line[] {
  const own = loose.filter(({ page }) => page === start.page);
  const opensSection = own.some(({ text }) => {
    const range = namedRange(text);
    return range !== undefined && range.last - range.first >= PASSAGE_QUESTIONS;
  });
  return opensSection
    ? own
    : loose.filter(({ page = 1 }) => page >= (start.page ?? 1) - PASSAGE_PAGES);
}

/** Earlier pages are a cover, unless a passage starts on them. */
export function withoutCover(preamble: readonly Line[], { start, heading }: Item): Line[] {
  const introduction = preamble.findLastIndex(({ text, page }) => {
    const range = namedRange(text);
    const isNear = (page ?? 1) >= (start.page ?? 1) - 1 && (page !== 1 || start.page === 1);
    return (
      isNear && (opensPassage(text) || (range !== undefined && range.first === heading?.value))
    );
  });
  const from = preamble[introduction]?.page ?? start.page ?? 1;
  return preamble.filter(({ page = 1 }) => page >= from);
}

function passageIn(loose: readonly Line[], { heading }: Item): Passage | undefined {
  const whole = joinLines(loose);
  const range = namedRange(whole.replace(/\s+/g, ' '));
  const isNamed = range !== undefined && range.first === heading?.value;
  const opening = loose.findIndex(
    ({ text }) => opensPassage(text) || namedRange(text) !== undefined,
  );
  const isTitled = opening > 0 && loose.slice(0, opening).every(({ text }) => isTitle(text));
  const lines = isTitled ? loose.slice(opening) : loose;
  const text = joinLines(lines).trim();
  const doubts = [...new Set(lines.flatMap(doubtsIn))];
  // "Read carefully" introduces no passage, but a shorter line may introduce a figure.
  const isHousekeepingAlone = /\p{L}\.$/u.test(text) && isHousekeeping(text);
  if (
    isHousekeepingAlone &&
    (doubts.length === 0 || (heading?.value === 1 && !isNamed && text.length > SHORT_LINE))
  )
    return undefined;
  const isIntroduced = lines.some((line) => opensPassage(line.text));
  const isInstruction =
    hasGivens(text) ||
    (/^\s*\S+(?: +\S+)+:$|^\p{L}+:$/u.test(lines.at(-1)?.text ?? '') &&
      !/:.*:$/.test(lines.at(-1)?.text ?? ''));
  const isLong = text.length >= PASSAGE_CHARS && /[.?!][”")]?$/m.test(text);
  if (
    isNamed &&
    (isIntroduced ||
      isInstruction ||
      isLong ||
      /[.:]$/m.test(text) ||
      doubts.includes(DOUBTS.figure))
  ) {
    return { text, doubts, last: range.last, reach: 'onward' };
  }
  if (isIntroduced && heading)
    return { text, doubts, last: heading.value + PASSAGE_QUESTIONS - 1, reach: 'onward' };
  if (isIntroduced || isInstruction) return { text, doubts, reach: 'onward' };
  return isLong ? { text, doubts, reach: 'next' } : undefined;
}

/** A section's name, or a blank for the student's. */
export function isTitle(text: string): boolean {
  return (
    text.includes('___') ||
    (text.length < 80 && !/[.?!=]$/.test(text) && !hasGivens(text) && !/^\s*\p{Ll}/u.test(text))
  );
}
