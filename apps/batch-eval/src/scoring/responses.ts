import type { Question } from '@quaestio/contracts';
import type { AnswerSheet, DatasetItem, GivenResponse } from '@quaestio/extract';

export function responseTo(question: Question, given: GivenResponse | undefined) {
  const option_index = given?.option_index ?? null;
  const chosen = option_index === null ? null : (question.options?.[option_index] ?? '');
  return { answer: given?.text || chosen, option_index };
}

/** A sheet that names no version answers every question. */
export function wasSetTo(item: DatasetItem, { version }: AnswerSheet): boolean {
  return version === undefined || (item.version ?? version) === version;
}
