import { optionLabel } from '@quaestio/contracts/internal';
import { type Expr, fail, isCall, unless, withConstants } from '@quaestio/verifier/internal';
import type { Judgement } from '../answers/solution.js';
import type { Answered } from './answer.js';

/** An option or a proposal: every way to read it. */
export type Candidate = readonly Expr[];

export type Verdict =
  { kind: 'one'; index: number } | { kind: 'none' } | { kind: 'several'; indexes: number[] };

/** Readings that make no sense for this kind of answer are passed over; the rest must agree. */
export function judge(
  candidate: Candidate,
  role: 'option' | 'proposal',
  { solution, working, constants }: Answered,
): Judgement {
  const judgeReading = (reading: Expr): Judgement => {
    const attempt = () =>
      unless(['undefined'], () => solution.judge(withConstants(reading, constants), role)) ??
      'unread';
    return unless(['notation'], attempt) ?? 'unread';
  };
  const judgements =
    unless(['unsupported'], () => working.quietly(() => candidate.map(judgeReading))) ?? [];
  const [first = 'unread', ...rest] = judgements.filter((judgement) => judgement !== 'unread');
  return rest.every((other) => other === first) ? first : 'unread';
}

const isSpecial = (candidate: Candidate, name: string) =>
  candidate.some((reading) => isCall(reading, name));

export const isAboutOtherOptions = (candidate: Candidate): boolean =>
  isSpecial(candidate, 'noneOfThese') || isSpecial(candidate, 'allOfThese');

/** Which options match. Every one must be read: an option that was not could be right too. */
export function judgeOptions(options: readonly Candidate[], answered: Answered): Verdict {
  const plain = options.flatMap((option, index) =>
    isAboutOtherOptions(option) ? [] : { index, judgement: judge(option, 'option', answered) },
  );
  const unread = plain.find(({ judgement }) => judgement === 'unread');
  if (unread)
    fail(
      'unsupported',
      `option ${optionLabel(unread.index)} could not be read as an answer to this question`,
    );

  const matches = plain.flatMap(({ index, judgement }) => (judgement === 'match' ? index : []));
  const indexesOf = (name: string) =>
    options.flatMap((option, index) => (isSpecial(option, name) ? index : []));
  let indexes = matches;
  if (matches.length === 0) {
    indexes = indexesOf('noneOfThese');
    if (indexes.length > 0 && plain.some(({ judgement }) => judgement === 'near')) {
      fail('unsupported', 'an option is close to the answer, so "none of these" is not certain');
    }
  } else if (
    matches.length === plain.length &&
    matches.length > 1 &&
    indexesOf('allOfThese').length > 0
  ) {
    indexes = indexesOf('allOfThese');
  }
  const [index] = indexes;
  if (index === undefined) return { kind: 'none' };
  return indexes.length === 1 ? { kind: 'one', index } : { kind: 'several', indexes };
}
