import type { Problem, SearchHit } from '@quaestio/contracts';
import { usableAttachments } from '../attachments/read-attachments.js';
import { seekConsensus } from '../consensus/consensus.js';
import { type Finding, unsettled } from '../pipeline/finding.js';
import { describeVotes, toCandidate } from './candidates.js';
import { checkProposal } from './check-proposal.js';
import type { Inquiry } from './inquiry.js';
import type { ModelSetup } from './model-setup.js';
import { poseQuestion } from './pose-question.js';
import { retrieve } from './retrieval.js';

const NO_MODEL =
  'No proof was found and no model is configured. Set QUAESTIO_LLM_BASE_URL, QUAESTIO_LLM_API_KEY and QUAESTIO_LLM_MODEL to have one answer.';

const PROGRESS_STEPS = 3;

/** The way of a question that could not be proved. Nothing here can make it `verified`. */
export async function askModels(
  problem: Problem,
  setup: ModelSetup,
  inquiry: Inquiry,
): Promise<Finding> {
  const hits = await retrieve(problem, setup.retriever, inquiry);
  const finding =
    setup.solvers.length === 0
      ? await withoutModels(problem, hits, setup, inquiry)
      : await withModels(problem, hits, setup, inquiry);
  finding.warnings.push(...inquiry.warnings);
  finding.sources = [...new Set(hits.map(({ citation, source }) => citation ?? source))];
  finding.usage = inquiry.usage;
  return finding;
}

async function withoutModels(
  problem: Problem,
  hits: SearchHit[],
  setup: ModelSetup,
  inquiry: Inquiry,
): Promise<Finding> {
  await usableAttachments(problem.attachments ?? [], setup.attachments.reader, inquiry);
  inquiry.trace.add('solver', 'skipped', 'no_backend');
  return { ...unsettled('no_model', [NO_MODEL]), ...(hits.length > 0 && { passages: hits }) };
}

async function withModels(
  problem: Problem,
  hits: SearchHit[],
  setup: ModelSetup,
  inquiry: Inquiry,
): Promise<Finding> {
  inquiry.report(0, PROGRESS_STEPS, 'Preparing the question');
  const posed = await poseQuestion(problem, hits, setup, inquiry);
  if (posed === undefined) return unsettled('translation_required', [], 'translation_required');

  inquiry.report(1, PROGRESS_STEPS, 'Asking the models');
  const consensus = await seekConsensus(posed, setup.solvers, setup.samples, inquiry);
  const candidates = consensus.votes.map((vote) => toCandidate(vote, problem));
  inquiry.trace.add(
    'solver',
    'reason' in consensus ? consensus.reason : 'completed',
    consensus.method,
  );
  if ('reason' in consensus) {
    if (candidates.length > 0) inquiry.warn(`The answers disagree: ${describeVotes(candidates)}.`);
    return { ...unsettled(consensus.reason, [], consensus.method), candidates };
  }

  inquiry.report(2, PROGRESS_STEPS, 'Checking the answer');
  const finding = await checkProposal({ problem, posed, agreed: consensus }, setup, inquiry);
  return { ...finding, candidates };
}
