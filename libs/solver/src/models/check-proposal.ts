import type { Problem } from '@quaestio/contracts';
import type { Agreed } from '../consensus/consensus.js';
import type { Posed } from '../consensus/proposal-request.js';
import type { ProposalGrounds } from '../pipeline/decide.js';
import { type Finding, unsettled } from '../pipeline/finding.js';
import { review } from '../review/review.js';
import { localizeAnswer } from '../translation/localize-answer.js';
import { checkWorking } from '../working/check-working.js';
import { describeVotes, toCandidate } from './candidates.js';
import type { Inquiry } from './inquiry.js';
import type { ModelSetup } from './model-setup.js';

interface Proposed {
  problem: Problem;
  posed: Posed;
  agreed: Agreed;
}

/** Takes the models' answer through its checks, each of which can only demote it. */
export async function checkProposal(
  { problem, posed, agreed }: Proposed,
  { translation: { translator }, reviewer, samples }: ModelSetup,
  inquiry: Inquiry,
): Promise<Finding> {
  const { method, confidence } = agreed;
  const { checks, mismatches } = checkWorking(agreed.backers, posed.question);
  const setups = agreed.backers.flatMap(({ setupReport }) => setupReport ?? []);
  checks.unshift(...new Set(setups.flatMap((report) => report.checks)));
  inquiry.warn(...setups.flatMap((report) => report.warnings));
  const evidence = setups.find((report) => report.evidence)?.evidence;
  if (agreed.votes.length > 1 || samples > 1) {
    checks.unshift(
      `Votes: ${describeVotes(agreed.votes.map((vote) => toCandidate(vote, problem)))}.`,
    );
  }
  const winner = toCandidate(agreed.winner, problem);
  const from = posed.translatedFrom;
  const { answer, option_index, explanation } =
    translator && from ? await localizeAnswer(winner, { translator, from }, inquiry) : winner;
  const shown = { answer, option_index, explanation, evidence, checks };
  if (mismatches.length > 0)
    return { ...unsettled('working_mismatch', mismatches, method), ...shown };

  const proposal = { proposed_answer: answer, option_index, explanation };
  const submission = { wording: problem, support: posed.support, proposal };
  const semantic = reviewer && (await review(submission, reviewer, inquiry));
  if (semantic?.status === 'contradicts') {
    inquiry.warn(`The reviewer contradicts the answer: ${semantic.reason}`);
  }
  const grounds: ProposalGrounds = {
    kind: 'proposal',
    confidence,
    byConsensus: method === 'consensus',
    review: semantic?.status ?? 'not_configured',
    stageFailed: inquiry.stageFailed,
  };
  return { grounds, method, semantic, warnings: [], ...shown };
}
