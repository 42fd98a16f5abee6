import type { FormQuestion } from '@quaestio/contracts';

/** A working needs no key: its question is proved. */
export function isGraded({ expected_answer, type }: FormQuestion): boolean {
  return expected_answer !== undefined || type === 'working';
}

/** One with points and no key is marked by the teacher. */
export function isMarked(question: FormQuestion): boolean {
  return isGraded(question) || Boolean(question.points);
}
