import type { Problem, Proposal, Verification } from '@quaestio/contracts';
import { optionFaults, optionLabel } from '@quaestio/contracts/internal';
import { type ProofOutcome, prove } from '@quaestio/prover';
import { chooseOption } from '../options/choose-option.js';
import { type Finding, unsettled } from './finding.js';
import { proofFinding } from './proof-finding.js';
import { toVerification } from './to-answer.js';

/** Checks somebody's answer with no model: against a proof where there is one, else its form. */
export function verifyProposal(problem: Problem, proposal: Proposal): Verification {
  const faults = optionFaults(problem.options);
  if (faults.length > 0) return toVerification(unsettled('faulty_options', faults));

  const proof = prove(problem);
  if (proof.kind === 'abstained') return toVerification(checkForm(problem, proposal, proof.reason));

  const finding = proofFinding(problem, proof);
  const objection = proof.kind === 'proved' ? objectionTo(proposal, proof) : undefined;
  if (objection !== undefined) {
    finding.grounds = { kind: 'unsettled', reason: 'contradicted' };
    finding.warnings.unshift(objection);
  } else if (proof.kind === 'proved') {
    finding.checks = [...proof.evidence.checks, 'The proposal is exactly the proved answer.'];
  }
  return { ...toVerification(finding), proved_answer: proof.answer, evidence: proof.evidence };
}

function objectionTo(
  proposal: Proposal,
  proof: ProofOutcome & { kind: 'proved' },
): string | undefined {
  const label = proof.option_index === null ? '' : ` (option ${optionLabel(proof.option_index)})`;
  const proved = `the proved answer is ${proof.answer}${label}.`;
  const match = proof.match(proposal.proposed_answer);
  if (match === 'mismatch') return `The proposal does not match: ${proved}`;
  if (match === 'unread') return `The proposal could not be read as a bare answer; ${proved}`;
  if (proposal.option_index == null || proposal.option_index === proof.option_index) {
    return undefined;
  }
  return `The text is right, but option_index ${proposal.option_index} does not point to it: ${proved}`;
}

function checkForm(problem: Problem, proposal: Proposal, abstention: string): Finding {
  const unproved = `No proof was found, so only the form of the answer was checked. ${abstention}`;
  const { proposed_answer: answer, option_index } = proposal;
  const checks = ['An answer was given.'];
  if (problem.options?.length) {
    const choice = chooseOption(problem.question, problem.options, { answer, option_index });
    if (!choice.ok) return unsettled('invalid_proposal', [choice.fault, unproved]);
    checks.push(`The answer is option ${optionLabel(choice.index)}.`);
  } else if (option_index != null) {
    return unsettled('invalid_proposal', ['option_index was given with no options.', unproved]);
  }
  return {
    grounds: {
      kind: 'proposal',
      confidence: null,
      byConsensus: false,
      review: 'not_configured',
      stageFailed: false,
    },
    method: 'no_backend',
    checks,
    warnings: [unproved],
  };
}
