import { namedRange } from './cues.js';
import type { Heading } from './heading-candidates.js';
import { type Line, sliceLine } from '../layer/line.js';
import type { OptionRun } from './option-runs.js';
import { optionTexts } from './option-texts.js';
import { beforeAnswer } from './printed-answer.js';

/** One question's share of a document. */
export interface Item {
  heading?: Heading;
  /** Its first line. */
  start: Line;
  stem: Line[];
  options?: string[];
  /** Its options are labelled with numbers. */
  isNumbered?: boolean;
  answer?: string;
  /** Every line from its heading to its last option. */
  lines: Line[];
  /** What stands between it and the next question. */
  after: Line[];
  /** With parts, its stem is their instruction. */
  parts?: Part[];
  /** An instruction that came before its own, and whose givens may still hold. */
  leansOn?: Line[];
}

export interface Part extends Item {
  /** Without its brackets: "a", "ii" or "3.1". */
  label: string;
  /** Why it may not be the question that it seems. */
  doubts: string[];
}

/** Sorts one question's lines into its stem, its options, its key and what follows it. */
export function itemOf(all: readonly Line[], run?: OptionRun, heading?: Heading): Item {
  const { lines, answer, rest } = beforeAnswer(all, run?.last.row);
  const start = all[0] as Line;
  const ticked = run?.marks.flatMap((mark, index) =>
    mark?.isTicked ? String.fromCharCode(65 + index) : [],
  );
  const item = {
    heading,
    start,
    answer: answer ?? heading?.key ?? (ticked?.length === 1 ? ticked[0] : undefined),
  };
  const limit = nextIntroduction(lines, (run?.last.row ?? 0) + 1, heading);
  if (!run) {
    const stem = lines.slice(0, limit);
    return { ...item, stem, lines: stem, after: [...lines.slice(limit), ...rest] };
  }
  const { options, end } = optionTexts(lines, run, limit);
  const opening = lines[run.first.row] as Line;
  const stem = [...lines.slice(0, run.first.row), sliceLine(opening, 0, run.first.start)];
  return {
    ...item,
    stem,
    options,
    isNumbered: run.style.includes('1'),
    lines: lines.slice(0, end),
    after: [...lines.slice(end), ...rest],
  };
}

/** The first row, from `from`, that introduces later questions. */
function nextIntroduction(
  lines: readonly Line[],
  from: number,
  heading: Heading | undefined,
): number {
  const row = lines.findIndex((line, index) => {
    if (index < from || !heading) return false;
    const next = lines[index + 1];
    const range = namedRange(line.wraps && next ? `${line.text} ${next.text}` : line.text);
    return range !== undefined && range.index < line.text.length && range.first > heading.value;
  });
  return row < 0 ? lines.length : row;
}
