import type { Problem, SearchHit } from '@quaestio/contracts';
import { readAttachments, usableAttachments } from '../attachments/read-attachments.js';
import { seekConsensus } from '../consensus/consensus.js';
import type { Posed } from '../consensus/proposal-request.js';
import { type Finding, unsettled } from '../pipeline/finding.js';
import { review } from '../review/review.js';
import { localizeAnswer } from '../translation/localize-answer.js';
import { translateQuestion } from '../translation/translate-question.js';
import { checkWorking, isQuantitative } from '../working/check-working.js';
import { describeVotes, toCandidate } from './candidates.js';
import type { Inquiry } from './inquiry.js';
import type { ModelSetup } from './model-setup.js';
import { textPart } from './question-parts.js';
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
      ? withoutModels(problem, hits, inquiry)
      : await withModels(problem, hits, setup, inquiry);
  finding.warnings.push(...inquiry.warnings);
  finding.sources = [...new Set(hits.map(({ source }) => source))];
  finding.usage = inquiry.usage;
  return finding;
}

function withoutModels(problem: Problem, hits: SearchHit[], inquiry: Inquiry): Finding {
  usableAttachments(problem.attachments ?? [], inquiry);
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
  const attached = await readAttachments(problem.attachments ?? [], setup.attachments, inquiry);
  if (attached.lacksRequiredOcr) {
    const warning = 'OCR is required (QUAESTIO_TRANSLATION_OCR), and an image gave no text.';
    return unsettled('translation_required', [warning], 'translation_required');
  }
  const isAboutLanguage = problem.subject === 'language';
  const translation = await translateQuestion(
    problem,
    { ...setup.translation, isAboutLanguage },
    inquiry,
  );
  if (translation.kind === 'missing') {
    return unsettled('translation_required', [], 'translation_required');
  }

  inquiry.report(1, PROGRESS_STEPS, 'Asking the models');
  const translated = translation.kind === 'translated' ? translation : undefined;
  const passages = hits.flatMap((hit) => textPart('study_passage', `${hit.title}\n${hit.snippet}`));
  const { question, options, context } = translated?.wording ?? problem;
  const posed: Posed = {
    question,
    options,
    context,
    support: [...passages, ...attached.parts],
    translatedFrom: translated?.from,
    wantsCalculation: isQuantitative(problem),
  };
  const consensus = await seekConsensus(posed, setup.solvers, setup.samples, inquiry);
  const { method } = consensus;
  const candidates = consensus.votes.map((vote) => toCandidate(vote, problem));
  inquiry.trace.add('solver', 'reason' in consensus ? consensus.reason : 'completed', method);
  if ('reason' in consensus) {
    const warnings =
      candidates.length > 0 ? [`The answers disagree: ${describeVotes(candidates)}.`] : [];
    return { ...unsettled(consensus.reason, warnings, method), candidates };
  }

  inquiry.report(2, PROGRESS_STEPS, 'Checking the answer');
  const working = checkWorking(consensus.backers, posed.question);
  const proposed = toCandidate(consensus.winner, problem);
  const { answer, option_index, explanation } = translated
    ? await localizeAnswer(proposed, translated, inquiry)
    : proposed;
  const votes =
    candidates.length > 1 || setup.samples > 1 ? [`Votes: ${describeVotes(candidates)}.`] : [];
  const shown = {
    answer,
    option_index,
    explanation,
    candidates,
    checks: [...votes, ...working.checks],
  };
  if (working.mismatches.length > 0) {
    return { ...unsettled('working_mismatch', working.mismatches, method), ...shown };
  }

  const proposal = { proposed_answer: answer, option_index, explanation };
  const submission = { wording: problem, support: posed.support, proposal };
  const semantic = setup.reviewer && (await review(submission, setup.reviewer, inquiry));
  return {
    grounds: {
      kind: 'proposal',
      confidence: consensus.confidence,
      byConsensus: method === 'consensus',
      review: semantic?.status ?? 'not_configured',
      stageFailed: inquiry.stageFailed,
    },
    method,
    semantic,
    warnings:
      semantic?.status === 'contradicts'
        ? [`The reviewer contradicts the answer: ${semantic.reason}`]
        : [],
    ...shown,
  };
}
