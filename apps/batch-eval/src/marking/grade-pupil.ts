import type { Grading } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import type { DatasetItem } from '@quaestio/extract';
import {
  type GivenAnswer,
  gradeAgainstKey,
  gradeAnswer,
  type GradingOptions,
} from '@quaestio/verifier';
import { chosenIn, keyChoices } from './key-choices.js';

/** A plain choice is compared with the key's. Any other answer is left to the verifier. */
export function gradeChoice(
  { question, isBare }: DatasetItem,
  given: GivenAnswer,
): Grading | undefined {
  const accepted = keyChoices(question, isBare);
  const chosen = accepted.length > 0 ? chosenIn(question, given) : undefined;
  if (!chosen) return undefined;
  const labels = (indexes: number[]) => indexes.map(optionLabel).join(', ');
  const keys = accepted.map(labels);
  return {
    verdict: keys.includes(labels(chosen)) ? 'equivalent' : 'different',
    extracted_answer: given.answer,
    reason: `The key is option ${keys.join(' or ')}; the answer is option ${labels(chosen)}.`,
  };
}

/** Where no form is asked for, a pupil must still finish the arithmetic: "0.15 × 240" is not yet 36. */
export function heldToBeWorked(
  grading: Grading,
  { question }: DatasetItem,
  given: GivenAnswer,
  options: GradingOptions,
): Grading {
  const { verdict, form, extracted_answer } = grading;
  const key = question.expected_answer;
  if (verdict !== 'equivalent' || (form ?? options.form) || !key || key === extracted_answer)
    return grading;
  const worked = { ...options, form: 'worked' } as const;
  const held = gradeAgainstKey(question, given, worked);
  if (held?.fault !== 'form') return grading;
  const isKeyWorked = !gradeAnswer({ expected_answer: key, proposed_answer: key }, worked).fault;
  return isKeyWorked ? held : grading;
}
