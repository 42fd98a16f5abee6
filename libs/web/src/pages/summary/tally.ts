import type { FormQuestion, FormValue, SessionSummary } from '@quaestio/contracts';

export interface Tally {
  /** How many people answered. */
  answered: number;
  /** Every option in its order, or else each answer that was given, the commonest first. */
  counts: [value: FormValue, count: number][];
  numbers: { mean: number; least: number; most: number } | undefined;
}

export function tallyOf(question: FormQuestion, answers: SessionSummary['answers']): Tally {
  const values = answers.flatMap(({ question_id, is_dynamic, value }) =>
    question_id === question.id && !is_dynamic && value !== null ? [value] : [],
  );
  const choices = question.type === 'yes_no' ? [true, false] : question.options;
  const counts = new Map<FormValue, number>(choices?.map((choice) => [choice, 0]));
  for (const value of values.flat()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return {
    answered: values.length,
    counts: choices ? [...counts] : [...counts].sort(([, one], [, other]) => other - one),
    numbers: spreadOf(values.filter((value) => typeof value === 'number')),
  };
}

function spreadOf(numbers: number[]): Tally['numbers'] {
  const sorted = numbers.toSorted((one, other) => one - other);
  const [least, most] = [sorted[0], sorted.at(-1)];
  if (least === undefined || most === undefined) return undefined;
  return { mean: sorted.reduce((sum, each) => sum + each) / sorted.length, least, most };
}
