import type { ChatModel, Proposal, Semantic, UntrustedPart } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import type { Inquiry } from '../models/inquiry.js';
import { questionParts, textPart, type Wording } from '../models/question-parts.js';
import { Confidence, OptionalText, replyObject, textKey } from '../replies/fields.js';

export interface Reviewer {
  model: ChatModel;
  supportsImages: boolean;
  /** The names of the solving models. */
  solvers: readonly string[];
}

export interface Submission {
  wording: Wording;
  support: readonly UntrustedPart[];
  proposal: Proposal;
}

const INSTRUCTIONS =
  'You review a proposed answer to an exam question. Solve the question yourself first: the proposal and its explanation may be wrong.';

const VERDICTS = ['supports', 'contradicts', 'uncertain'] as const;

const KEYS = {
  reason: textKey(
    'your own brief working and how the proposal compares, in the language of the question.',
  ),
  status: {
    ...textKey(
      '"supports" if the proposed answer is right, "contradicts" if it is wrong, "uncertain" if you cannot tell.',
    ),
    enum: VERDICTS,
  },
  confidence: { type: 'number', description: 'the chance that your status is right, from 0 to 1.' },
};

const ReplySchema = replyObject({
  status: v.pipe(
    v.string(),
    v.trim(),
    v.toLowerCase(),
    v.transform((word) => word.replace(/^(support|contradict)(ed)?$/, '$1s')),
    v.picklist(VERDICTS),
  ),
  reason: OptionalText,
  confidence: Confidence,
});

/** What a reviewer that gives no figure is taken to mean. */
const UNSTATED_CONFIDENCE = 0.5;

export const NOT_CONFIGURED: Semantic = {
  status: 'not_configured',
  confidence: 0,
  reason:
    'No reviewer is configured. Set QUAESTIO_VERIFIER_LLM_BASE_URL, QUAESTIO_VERIFIER_LLM_API_KEY and QUAESTIO_VERIFIER_LLM_MODEL.',
};

/** Asks an independent model about an answer. A reviewer that fails is `uncertain`. */
export async function review(
  { wording, support, proposal }: Submission,
  reviewer: Reviewer,
  inquiry: Inquiry,
): Promise<Semantic> {
  const { model } = reviewer;
  if (reviewer.solvers.includes(model.name)) {
    inquiry.warn(
      `The reviewer is the solver's own model (${model.name}), so its review is not independent.`,
    );
  }
  const shown = support.filter((part) => reviewer.supportsImages || part.type !== 'image');
  if (shown.length < support.length) {
    inquiry.warn(
      'The reviewer was not shown the images: QUAESTIO_VERIFIER_LLM_SUPPORTS_IMAGES is off.',
    );
  }
  const parts = [...questionParts(wording, shown), ...proposalParts(proposal)];
  const result = await inquiry.ask(model, {
    instructions: INSTRUCTIONS,
    keys: KEYS,
    parts,
    reply: ReplySchema,
  });
  if (!result.ok) {
    inquiry.fail(result.warning);
    inquiry.trace.add('semantic_verification', 'failed', result.warning);
    return { status: 'uncertain', confidence: 0, reason: result.warning };
  }
  const { status, confidence, reason } = result.reply;
  inquiry.trace.add('semantic_verification', status, model.name);
  return {
    status,
    confidence: confidence ?? UNSTATED_CONFIDENCE,
    reason: reason ?? 'The reviewer gave no reason.',
  };
}

function proposalParts({ proposed_answer, option_index, explanation }: Proposal): UntrustedPart[] {
  return [
    ...textPart('proposed_answer', proposed_answer),
    ...textPart('proposed_option', option_index == null ? null : optionLabel(option_index)),
    ...textPart('proposed_explanation', explanation),
  ];
}
