import type { Candidate, Problem } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import type { Vote } from '../consensus/vote.js';

const QUOTED_CHARS = 200;

/** A vote as it is shown: a chosen option reads as it does in the original question. */
export function toCandidate(vote: Vote, { options }: Problem): Candidate {
  const { calculation, confidence, setupReport, ...candidate } = vote;
  const option = vote.option_index === null ? undefined : options?.[vote.option_index];
  return { ...candidate, answer: option ?? vote.answer };
}

export function describeVotes(candidates: readonly Candidate[]): string {
  return candidates.map(describeVote).join('; ');
}

function describeVote({ model, answer, option_index, votes, samples }: Candidate): string {
  const text = answer.length > QUOTED_CHARS ? `${answer.slice(0, QUOTED_CHARS)}…` : answer;
  const option = option_index === null ? '' : ` (option ${optionLabel(option_index)})`;
  const share = samples > 1 ? ` in ${votes} of ${samples} samples` : '';
  return `${model} gave "${text}"${option}${share}`;
}
