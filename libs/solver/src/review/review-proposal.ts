import type { Problem, Proposal, Semantic } from '@quaestio/contracts';
import { readAttachments } from '../attachments/read-attachments.js';
import type { Inquiry } from '../models/inquiry.js';
import type { ModelSetup } from '../models/model-setup.js';
import { NOT_CONFIGURED, review } from './review.js';

/** Has the reviewer judge somebody else's answer. */
export async function reviewProposal(
  { problem, proposal }: { problem: Problem; proposal: Proposal },
  setup: ModelSetup,
  inquiry: Inquiry,
): Promise<Semantic> {
  if (setup.reviewer === undefined) return { ...NOT_CONFIGURED };
  const { parts } = await readAttachments(problem.attachments ?? [], setup.attachments, inquiry);
  const semantic = await review(
    { wording: problem, support: parts, proposal },
    setup.reviewer,
    inquiry,
  );
  return { ...semantic, warnings: inquiry.warnings };
}
