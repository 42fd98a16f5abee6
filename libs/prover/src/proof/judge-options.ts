import { optionLabel } from '@quaestio/contracts/internal';
import { type Expr, fail, unless, withConstants } from '@quaestio/math';
import { REPLIES } from '../answers/candidates.js';
import type { OptionKind } from '../core/clause.js';
import { type Applier, applies } from '../core/operation.js';
import type { Judgement, Role } from '../core/solution.js';
import type { Answered } from './answer.js';

/** An option or a proposal: every way to read it. */
export type Candidate = readonly Expr[];

export type Verdict =
  { kind: 'one'; index: number } | { kind: 'none' } | { kind: 'several'; indexes: number[] };

/** Readings that make no sense for this kind of answer are passed over; the rest must agree. */
export function judgeCandidate(candidate: Candidate, role: Role, answered: Answered): Judgement {
  const { solution, working, constants } = answered;
  const judgeReading = (reading: Expr): Judgement =>
    unless(['notation', 'undefined'], () =>
      solution.judge(withConstants(reading, constants), role),
    ) ?? 'unread';
  const judgements =
    unless(['unsupported'], () => working.quietly(() => candidate.map(judgeReading))) ?? [];
  const [first = 'unread', ...rest] = judgements.filter((judgement) => judgement !== 'unread');
  return rest.every((other) => other === first) ? first : 'unread';
}

const says = (candidate: Candidate, ...replies: Applier[]) =>
  candidate.some((reading) => applies(reading, ...replies));

export const isAboutOtherOptions = (candidate: Candidate): boolean =>
  says(candidate, REPLIES.noneOfThese, REPLIES.allOfThese);

/** "Which fraction is the largest?" cannot be answered by 0.9, nor may 0.9 be passed over. */
export function requireOptionsAsNamed(options: readonly Candidate[], kinds: OptionKind[]): void {
  if (kinds.length === 0) return;
  if (options.length === 0) fail('notation', 'the question has no options to choose from');
  const fits = (reading: Expr) => kinds.every((isOfKind) => isOfKind(reading));
  if (!options.every((option) => isAboutOtherOptions(option) || option.some(fits))) {
    fail('unsupported', 'an option is not the kind of thing that the question calls it');
  }
}

/** Which options match. Every one must be read: an option that was not could be right too. */
export function judgeOptions(options: readonly Candidate[], answered: Answered): Verdict {
  const plain = options.flatMap((option, index) =>
    isAboutOtherOptions(option)
      ? []
      : { index, judgement: judgeCandidate(option, 'option', answered) },
  );
  const unread = plain.find(({ judgement }) => judgement === 'unread');
  if (unread) {
    fail(
      'unsupported',
      `option ${optionLabel(unread.index)} could not be read as an answer to this question`,
    );
  }

  const matches = plain.flatMap(({ index, judgement }) => (judgement === 'match' ? index : []));
  const indexesOf = (reply: Applier) =>
    options.flatMap((option, index) => (says(option, reply) ? index : []));
  const [none, all] = [indexesOf(REPLIES.noneOfThese), indexesOf(REPLIES.allOfThese)];
  let indexes = matches;
  if (matches.length === 0) {
    indexes = none;
    if (none.length > 0 && plain.some(({ judgement }) => judgement === 'near')) {
      fail('unsupported', 'an option is close to the answer, so "none of these" is not certain');
    }
  } else if (matches.length === plain.length && matches.length > 1 && all.length > 0) indexes = all;
  const [index] = indexes;
  if (index === undefined) return { kind: 'none' };
  return indexes.length === 1 ? { kind: 'one', index } : { kind: 'several', indexes };
}
