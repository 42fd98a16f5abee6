// A number question stores a value, which hides how the pupil wrote it.
import type { FormQuestion } from '@quaestio/contracts';
import { measureIn } from '../reading/measure.js';
import type { Assessment } from '../store/assessment.js';
import { asksForm, UNFINISHED } from './open-answer.js';
import { unambiguous } from './pose.js';

const FRACTION_OR_ROOT = /[/√]/;
const DECIMAL = /\d[.,]\d/;
const LARGEST_DENOMINATOR = 10_000;

/** What was typed, without its unit, where its form may bear on the mark. */
export function formToJudge(question: FormQuestion, typed: unknown): string | undefined {
  if (question.type !== 'number') return undefined;
  const text = measureIn(String(typed), question.question)?.amount ?? String(typed);
  const isFormAsked = () => question.form !== undefined || asksForm(question);
  const mayMatter = FRACTION_OR_ROOT.test(text) || (DECIMAL.test(text) && isFormAsked());
  return mayMatter ? text.replace(/\s+/g, ' ').trim() : undefined;
}

/**
 * Why a right value is not yet right as it was typed. A question's form counts only if the key has
 * it, so the value is tried as a key both as a decimal and as a fraction.
 */
export async function flawOfForm(
  question: FormQuestion,
  value: number,
  assessBy: (asMath: FormQuestion) => Promise<Assessment | null>,
): Promise<Assessment | undefined> {
  for (const key of spellingsOf(value)) {
    const assessment = await assessBy({ ...question, type: 'math', expected_answer: key });
    const isUnfinished = Number.isInteger(value) && assessment?.reason === UNFINISHED.reason;
    if (assessment && (assessment.fault === 'form' || isUnfinished)) return assessment;
  }
  return undefined;
}

function spellingsOf(value: number): string[] {
  const decimal = unambiguous(value);
  if (Number.isInteger(value)) return [decimal];
  for (let denominator = 2; denominator <= LARGEST_DENOMINATOR; denominator++) {
    const numerator = Math.round(value * denominator);
    if (numerator / denominator === value) return [decimal, `${numerator}/${denominator}`];
  }
  return [];
}
