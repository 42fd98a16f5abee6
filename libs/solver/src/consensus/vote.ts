import type { Candidate, ChatModel, ChatResult } from '@quaestio/contracts';
import { gradeAnswer } from '@quaestio/verifier';
import type { Inquiry } from '../models/inquiry.js';
import { chooseOption } from '../options/choose-option.js';
import { type SetupReport, weighSetup } from '../stories/weigh-setup.js';
import { canReorder, optionOrder } from './option-order.js';
import { type Posed, type ProposalReply, proposalRequest } from './proposal-request.js';

/** One answer from one model. Its `option_index` counts in the original order. */
export interface Vote extends Candidate {
  calculation: string | null;
  confidence: number | null;
  setupReport?: SetupReport;
}

export interface Poll {
  /** The model's distinct answers, the most voted first. */
  votes: Vote[];
  failures: Extract<ChatResult<never>, { ok: false }>[];
}

export interface Voter {
  model: ChatModel;
  /** 0 for the first model, 1 for the second. */
  seat: number;
  samples: number;
}

/** Draws a model's samples, all at once, and counts those that give the same answer. */
export async function poll(posed: Posed, voter: Voter, inquiry: Inquiry): Promise<Poll> {
  const { model, samples } = voter;
  const results = await Promise.all(
    Array.from({ length: samples }, (_, sample) => propose(posed, voter, sample, inquiry)),
  );
  const votes: Vote[] = [];
  for (const result of results) {
    if (!result.ok) continue;
    const { calculation, confidence, ...reply } = result.reply;
    const given = weighSetup(reply, model.name, posed.story);
    const same = votes.find((vote) => agree(posed.question, vote, given));
    if (same) same.votes += 1;
    else votes.push({ model: model.name, ...given, calculation, confidence, votes: 1, samples });
  }
  return {
    votes: votes.sort((first, second) => second.votes - first.votes),
    failures: results.filter((result) => !result.ok),
  };
}

type Given = Pick<Vote, 'answer' | 'option_index'>;

export function agree(question: string, first: Given, second: Given): boolean {
  if (first.option_index !== null) return first.option_index === second.option_index;
  const request = { expected_answer: first.answer, proposed_answer: second.answer, question };
  return gradeAnswer(request, { form: 'any' }).verdict === 'equivalent';
}

async function propose(
  posed: Posed,
  { model, seat }: Voter,
  sample: number,
  inquiry: Inquiry,
): Promise<ChatResult<ProposalReply>> {
  const options = posed.options ?? [];
  // A picture may show the options under their original letters.
  const isFixed = posed.support.some((part) => part.type === 'image') || !canReorder(options);
  const order = isFixed ? [...options.keys()] : optionOrder(options.length, seat, sample);
  const shown = order.flatMap((index) => options[index] ?? []);

  const result = await inquiry.ask(model, proposalRequest({ ...posed, options: shown }, sample));
  if (!result.ok) return result;
  if (shown.length === 0) return { ...result, reply: { ...result.reply, option_index: null } };

  const choice = chooseOption(posed.question, shown, result.reply);
  if (!choice.ok)
    return { ok: false, failure: 'reply', warning: choice.fault, usage: result.usage };
  const option_index = order[choice.index] ?? null;
  return { ...result, reply: { ...result.reply, answer: choice.text, option_index } };
}
