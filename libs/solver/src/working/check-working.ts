import type { Problem } from '@quaestio/contracts';
import type { Vote } from '../consensus/vote.js';
import { compareWithAnswer } from './compare-with-answer.js';
import { asDecimal, compute } from './compute.js';

export interface Working {
  checks: string[];
  mismatches: string[];
}

const ENDINGS = {
  equal: 'which matches its answer',
  rounded: 'which rounds to its answer',
  unknown: 'but could not be compared with its answer',
};

/** Whether a calculation is worth asking for. The model may still say that there is none. */
export function isQuantitative({ question, options, context, subject }: Problem): boolean {
  return (
    subject === 'mathematics' ||
    [question, context, ...(options ?? [])].some((text) => /\d/.test(text ?? ''))
  );
}

/** Computes each model's own calculation exactly, and compares it with that model's answer. */
export function checkWorking(votes: readonly Vote[], question: string): Working {
  const working: Working = { checks: [], mismatches: [] };
  for (const { model, answer, calculation } of votes) {
    if (calculation === null || !/\d/.test(calculation)) continue;
    const computed = compute(calculation);
    if (computed === undefined) {
      working.checks.push(`Not checked: ${model} gave no calculation that could be computed.`);
      continue;
    }
    const result = `The calculation by ${model}, ${computed.expression}, is exactly ${asDecimal(computed.value)}`;
    const comparison = compareWithAnswer(computed.value, answer, question);
    if (comparison === 'different')
      working.mismatches.push(`${result}, but its answer is ${answer}.`);
    else working.checks.push(`${result}, ${ENDINGS[comparison]}.`);
  }
  return working;
}
