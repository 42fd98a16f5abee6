import type { OpenGrader } from '@quaestio/forms';
import { isShort, type Workplace } from './workplace.js';

type Assess = NonNullable<OpenGrader['assess']>;

const KEPT_VERDICTS = 2_000;

/**
 * Grades a quiz's open answers. Where the thread `isShared` by many respondents, loading the grader
 * or one hard answer would hold them all up, so even short answers go to the pool.
 */
export function quizGrader(workplace: Workplace, { isShared }: { isShared: boolean }): OpenGrader {
  const assess = onceForEach((question, given) =>
    workplace.run('assessOpenAnswer', [question, given], !isShared && isShort([question, given])),
  );
  return {
    assess,
    grade: async (question, given) => (await assess(question, given))?.verdict ?? null,
  };
}

/** A class gives few different answers, so each is graded once. */
function onceForEach(grade: Assess): Assess {
  const verdicts = new Map<string, ReturnType<Assess>>();
  return (question, given) => {
    if (!isShort([question, given])) return grade(question, given);
    const key = JSON.stringify([question, given]);
    let verdict = verdicts.get(key);
    if (!verdict) {
      if (verdicts.size >= KEPT_VERDICTS) verdicts.clear();
      verdict = grade(question, given);
      verdicts.set(key, verdict);
      verdict.catch(() => verdicts.delete(key));
    }
    return verdict;
  };
}
