import {
  type Answer,
  type CallOptions,
  type Problem,
  type Question,
  withoutKey,
} from '@quaestio/contracts';
import { optionFaults, questionId } from '@quaestio/contracts/internal';

import { prove } from '@quaestio/prover';
import { gradeAgainstKey } from '@quaestio/verifier';
import { classify } from '../classification/classify.js';
import { askModels } from '../models/ask-models.js';
import { Inquiry } from '../models/inquiry.js';
import type { ModelSetup } from '../models/model-setup.js';
import { runProgram } from '../programs/run-program.js';
import { ASK_FOR_SETUP, setupFinding, warningsBesideProof } from '../stories/caller-setup.js';
import { looksLikeStory } from '../stories/story.js';
import { errorAnswer } from './error-answer.js';
import { type Finding, unsettled } from './finding.js';
import { proofFinding } from './proof-finding.js';
import { toAnswer } from './to-answer.js';
import { Trace } from './trace.js';

/** Takes one valid question through every stage. It rejects only when it is cancelled. */
export async function solveQuestion(
  question: Question,
  models: ModelSetup,
  options: CallOptions,
): Promise<Answer> {
  const trace = new Trace();
  try {
    options.signal?.throwIfAborted();
    const problem = withoutKey(question);
    const { question_type, subject, topic } = classify(problem);
    trace.add('classification', 'completed', `${question_type}, ${subject ?? 'unknown subject'}`);

    const setup = question.setup?.trim() || undefined;
    const finding = await findAnswer({ ...problem, subject }, setup, models, trace, options);
    if (problem.extraction_warnings) finding.warnings.push(...problem.extraction_warnings);
    const heading = { question_id: questionId(question), question_type, subject, topic };
    const answer = toAnswer(heading, finding, trace.steps);
    trace.add('structural_verification', answer.status, answer.review_reason ?? answer.method);
    return graded(answer, question, trace);
  } catch (error) {
    options.signal?.throwIfAborted();
    return errorAnswer(question, error, trace);
  }
}

async function findAnswer(
  problem: Problem,
  setup: string | undefined,
  models: ModelSetup,
  trace: Trace,
  options: CallOptions,
): Promise<Finding> {
  const faults = optionFaults(problem.options);
  if (faults.length > 0) return unsettled('faulty_options', faults);

  // A set-up's result is matched against the proof itself, which cannot leave its process.
  const own = setup ? prove(problem) : undefined;
  const proof = own ?? (await models.prove(problem, options));
  if (proof.kind !== 'abstained') {
    trace.add('proof', proof.kind, proof.method);
    trace.add('solver', 'completed', proof.method);
    const finding = proofFinding(problem, proof);
    if (setup && own && own.kind !== 'abstained')
      finding.warnings.push(...(await warningsBesideProof(setup, problem, own)));
    return finding;
  }
  trace.add('proof', proof.kind, proof.reason);
  if (setup) return setupFinding(setup, problem, trace);

  const inquiry = new Inquiry(trace, options);
  const ran = models.codeRunner && (await runProgram(problem, models.codeRunner, inquiry));
  if (ran) return ran;
  const finding = await askModels(problem, models, inquiry);
  // With no model, the reason is what tells a user how to reword the question.
  if (models.solvers.length === 0) finding.warnings.push(`Not proved. ${proof.reason}`);
  if (!finding.answer && (problem.subject === 'mathematics' || looksLikeStory(problem)))
    finding.warnings.push(ASK_FOR_SETUP);
  return finding;
}

function graded(answer: Answer, question: Question, trace: Trace): Answer {
  // A proof has checked its own form.
  const form = answer.status === 'verified' ? 'any' : undefined;
  const grading = gradeAgainstKey(question, answer, { form });
  if (grading === null) return answer;
  trace.add('expected_answer_evaluation', grading.verdict, grading.reason);
  return { ...answer, grading, correct: grading.verdict === 'equivalent' };
}
