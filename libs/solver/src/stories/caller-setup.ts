import type { Problem } from '@quaestio/contracts';
import type { ProofOutcome } from '@quaestio/prover';
import { gradeAnswer } from '@quaestio/verifier';
import { type Finding, unsettled } from '../pipeline/finding.js';
import type { Trace } from '../pipeline/trace.js';
import { numberWarnings, SETUP_EXAMPLE, setupEvidence } from './describe-setup.js';
import { proveSetup } from './prove-setup.js';
import { readStory } from './story.js';

export const ASK_FOR_SETUP = `Translate the question into mathematics, and send it again with that as setup, such as "${SETUP_EXAMPLE}". Quaestio then proves the set-up.`;

const HOW_TO_WRITE = `Write an expression, or equations and what to find, as in "${SETUP_EXAMPLE}": one letter for each unknown, a decimal point, and no units or other words.`;

/** Answers a question that was not proved from the caller's own translation of it. */
export async function setupFinding(
  setup: string,
  problem: Problem,
  trace: Trace,
): Promise<Finding> {
  const story = await readStory(problem);
  const outcome = proveSetup(setup, story);
  if (outcome.kind === 'unproved') {
    trace.add('setup', 'abstained', outcome.cause);
    return unsettled(
      'setup_not_proved',
      [`The set-up was not proved. ${outcome.cause}`, HOW_TO_WRITE],
      'caller_setup',
    );
  }
  trace.add('setup', 'proved', outcome.value);
  const { value, explanation, choice } = outcome;
  const evidence = setupEvidence(outcome, 'the caller', story);
  const working = { explanation, evidence, checks: evidence.checks };
  const warnings = numberWarnings(outcome);
  if (choice?.ok === false) {
    const fault = `The set-up gives ${value}. ${choice.fault} Check the set-up and the options.`;
    return {
      ...unsettled(choice.reason, [fault, ...warnings], 'caller_setup'),
      answer: value,
      ...working,
    };
  }
  trace.add('solver', 'completed', 'caller_setup');
  return {
    grounds: { kind: 'setup', source: problem, hasSameNumbers: warnings.length === 0 },
    method: 'caller_setup',
    answer: choice?.text ?? value,
    option_index: choice?.index ?? null,
    warnings,
    ...working,
  };
}

/** What to tell a caller whose set-up was not needed, since the question itself was solved. */
export async function warningsBesideProof(
  setup: string,
  problem: Problem,
  proof: Exclude<ProofOutcome, { kind: 'abstained' }>,
): Promise<string[]> {
  const outcome = proveSetup(setup, await readStory(problem));
  if (outcome.kind === 'unproved')
    return [`The question itself was solved. The set-up was not proved. ${outcome.cause}`];
  const { value, choice } = outcome;
  const agrees =
    (proof.kind === 'proved' && proof.match(choice?.ok ? choice.text : value) === 'match') ||
    gradeAnswer({ expected_answer: proof.answer, proposed_answer: value }).verdict === 'equivalent';
  return agrees
    ? []
    : [
        `The set-up gives ${value}, but the question itself gives ${proof.answer}. The set-up was not used.`,
      ];
}
