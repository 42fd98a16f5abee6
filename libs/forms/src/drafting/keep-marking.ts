import { isDeepStrictEqual } from 'node:util';
import type { FormQuestion } from '@quaestio/contracts';
import { leewayOf } from '@quaestio/contracts/internal';
import { whatIsSet } from '../design/configure-form.js';

/** A model writes no points, form or leeway, so a question that it leaves alone keeps its own. */
export function keepMarking(written: readonly FormQuestion[], earlier: readonly FormQuestion[]) {
  const questions = written.map((question) => {
    const same = earlier.find((each) => isSameQuestion(each, question));
    return { ...question, ...(same && markingOf(same)) };
  });
  const lost = earlier.filter(
    (each) =>
      each.variants ||
      (Object.keys(markingOf(each)).length > 0 &&
        !written.some((one) => isSameQuestion(one, each))),
  );
  const ids = lost.map(({ id }) => id).join(', ');
  const warning = `Points, forms, tolerances or variants are not kept from these earlier questions: ${ids}.`;
  return { questions, warnings: lost.length > 0 ? [warning] : [] };
}

function markingOf(question: FormQuestion) {
  return { ...whatIsSet({ points: question.points, form: question.form }), ...leewayOf(question) };
}

function isSameQuestion(one: FormQuestion, other: FormQuestion): boolean {
  const essence = ({ question, type, options, expected_answer }: FormQuestion) => [
    question,
    type,
    options,
    expected_answer,
  ];
  return isDeepStrictEqual(essence(one), essence(other));
}
