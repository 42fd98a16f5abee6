import type { ChatModel, Method, ReviewReason } from '@quaestio/contracts';
import type { Inquiry } from '../models/inquiry.js';
import type { Posed } from './proposal-request.js';
import { agree, type Poll, poll, type Vote } from './vote.js';

export type Consensus = Agreed | (Tallied & { reason: ReviewReason });

interface Tallied {
  method: Method;
  votes: Vote[];
}

export interface Agreed extends Tallied {
  /** The answer to show, and every model's vote for it. */
  winner: Vote;
  backers: Vote[];
  confidence: number;
}

/** Asks one or two models at once, each blind to the other. A disagreement is never settled. */
export async function seekConsensus(
  posed: Posed,
  models: readonly ChatModel[],
  samples: number,
  inquiry: Inquiry,
): Promise<Consensus> {
  const polls = await Promise.all(
    models.map((model, seat) => poll(posed, { model, seat, samples }, inquiry)),
  );
  const failures = polls.flatMap((each) => each.failures);
  inquiry.warn(...failures.map(({ warning }) => warning));

  const heard = polls.filter((each) => each.votes.length > 0);
  const votes = heard.flatMap((each) => each.votes);
  const backers = heard.flatMap((each) => each.votes[0] ?? []);
  const [winner] = backers;
  if (winner === undefined) {
    const isProviders = failures.some(({ failure }) => failure === 'provider');
    const reason = isProviders ? 'provider_failure' : 'invalid_proposal';
    return { method: 'openai_compatible_llm', votes, reason };
  }
  const isShared = backers.slice(1).every((vote) => agree(posed.question, winner, vote));
  if (!isShared || !heard.every(hasMajority)) {
    return { method: 'consensus_disagreement', votes, reason: 'disagreement' };
  }
  const method = methodOf(models, backers, inquiry);
  return { method, votes, winner, backers, confidence: leastConfidence(backers) };
}

function hasMajority({ votes }: Poll): boolean {
  const cast = votes.reduce((sum, vote) => sum + vote.votes, 0);
  return (votes[0]?.votes ?? 0) * 2 > cast;
}

function methodOf(models: readonly ChatModel[], backers: Vote[], inquiry: Inquiry): Method {
  const [first, second] = models;
  if (second === undefined) return 'openai_compatible_llm';
  if (backers.length < models.length) {
    inquiry.fail(`Only ${backers[0]?.model} gave an answer, so no second model confirms it.`);
    return 'consensus_partial';
  }
  if (first?.name === second.name) {
    inquiry.warn(`Both voters are the same model (${second.name}): their agreement says little.`);
  }
  return 'consensus';
}

/** The lowest of the models' own figures and of their shares of the vote. */
function leastConfidence(backers: Vote[]): number {
  return Math.min(...backers.flatMap((vote) => [vote.confidence ?? 1, vote.votes / vote.samples]));
}
