import { answerIn, isExplanation, namedRange, opensPassage } from './cues.js';
import type { Heading } from './heading-chain.js';
import type { Line } from '../layer/line.js';
import type { OptionRun } from './option-runs.js';
import { optionTexts } from './option-texts.js';

/** One question's share of a document. */
export interface Part {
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
}

/** Sorts one question's lines into its stem, its options, its key and what follows it. */
export function partOf(all: readonly Line[], run?: OptionRun, heading?: Heading): Part {
  const { lines, answer, rest } = beforeAnswer(all, run ? run.last.row : 0);
  const start = all[0] as Line;
  const ticked = run?.marks.flatMap((mark, index) =>
    mark?.isTicked ? String.fromCharCode(65 + index) : [],
  );
  const part = {
    heading,
    start,
    answer: answer ?? heading?.key ?? (ticked?.length === 1 ? ticked[0] : undefined),
  };
  const limit = nextIntroduction(lines, (run?.last.row ?? 0) + 1, heading);
  if (!run) {
    const stem = lines.slice(0, limit);
    return { ...part, stem, lines: stem, after: [...lines.slice(limit), ...rest] };
  }
  const { options, end } = optionTexts(lines, run, limit);
  const opening = lines[run.first.row] as Line;
  const stem = [
    ...lines.slice(0, run.first.row),
    { ...opening, text: opening.text.slice(0, run.first.start) },
  ];
  return {
    ...part,
    stem,
    options,
    isNumbered: run.style.includes('1'),
    lines: lines.slice(0, end),
    after: [...lines.slice(end), ...rest],
  };
}

/** Takes the key's line away, with the comment that follows it. */
function beforeAnswer(all: readonly Line[], from: number) {
  const isNote = (line: Line) =>
    !line.isCode && (answerIn(line.text) !== undefined || isExplanation(line.text));
  const row = all.findIndex(
    (line, index) =>
      index >= from && isNote(line) && (index > 0 || Boolean(answerIn(line.text)?.before)),
  );
  if (row < 0) return { lines: [...all], rest: [] };
  const notes = all.slice(row);
  const before = answerIn(notes[0]?.text ?? '')?.before;
  const answer = notes.map(({ text }) => answerIn(text)?.answer).find(Boolean);
  const resume = notes.findIndex(
    (line, index) =>
      index > 0 && !isNote(line) && (line.after !== undefined || opensPassage(line.text)),
  );
  const lines = all.slice(0, row).concat(before ? [{ ...(all[row] as Line), text: before }] : []);
  return { lines, answer, rest: resume < 0 ? [] : notes.slice(resume) };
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
