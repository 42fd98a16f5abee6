import type { BankAnswer, Response } from '../bank/bank-item.js';

/** QTI scores in points. Here the best answer gets full credit. */
export function inPercent(answers: readonly BankAnswer[]): BankAnswer[] {
  const best = answers.reduce((most, { credit }) => Math.max(most, credit), 0);
  return answers.map((one) => ({ ...one, credit: best > 0 ? 100 * (one.credit / best) : 0 }));
}

/** Where several options may be ticked, only a question with one right option is a single choice. */
export function choiceOf(options: readonly BankAnswer[], takesSeveral: boolean): Response {
  const isSingle = !takesSeveral || options.filter(({ credit }) => credit > 0).length === 1;
  return { type: isSingle ? 'choice' : 'multiple response', answers: inPercent(options) };
}
