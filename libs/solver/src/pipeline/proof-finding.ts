import type { Problem } from '@quaestio/contracts';
import type { Proof } from '../models/model-setup.js';
import { doubtAboutText } from './decide.js';
import { type Finding, unsettled } from './finding.js';

export function proofFinding(
  problem: Problem,
  proof: Exclude<Proof, { kind: 'abstained' }>,
): Finding {
  const { answer, explanation, evidence, method } = proof;
  const working = { answer, explanation, evidence, checks: evidence.checks };
  if (proof.kind === 'faulty') {
    return { ...unsettled(proof.fault, [proof.warning], method), ...working };
  }
  const doubt = doubtAboutText(problem);
  const misreading = doubt
    ? [`The text was solved exactly, but ${doubt}: compare it with the original question.`]
    : [];
  return {
    grounds: { kind: 'proof', source: problem },
    method,
    option_index: proof.option_index,
    warnings: [...misreading, ...(proof.left ? [proof.left] : [])],
    ...working,
  };
}
