import type { FormQuestion } from '@quaestio/contracts';

export function doubtfulKeyWarnings(questions: readonly FormQuestion[]): string[] {
  return questions.flatMap(({ id, key_check }) =>
    key_check?.status === 'doubtful'
      ? [`The key of question ${id} is doubtful. ${key_check.detail}`]
      : [],
  );
}
