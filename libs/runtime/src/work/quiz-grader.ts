import type { FormQuestion } from '@quaestio/contracts';
import type { OpenGrader } from '@quaestio/forms';
import { isShort, type Workplace } from './workplace.js';

type Assess = NonNullable<OpenGrader['assess']>;

/** Well within the minute after which an idle process ends. */
const WARM_MS = 30_000;
/** One hard answer must not leave the others to wait for a process to start. */
const WARM_LANES = 2;
const KEPT_VERDICTS = 2_000;
const SAMPLE: FormQuestion = {
  id: 1,
  question: '',
  type: 'text',
  required: true,
  expected_answer: '2x',
};

/**
 * Grades a quiz's open answers. Where the thread `isShared` by many respondents, loading the grader
 * or one hard answer would hold them all up, so even short answers go to the pool.
 */
export function quizGrader(workplace: Workplace, { isShared }: { isShared: boolean }): OpenGrader {
  const assess: Assess = (question, given) =>
    workplace.run('assessOpenAnswer', [question, given], !isShared && isShort([question, given]));
  const assessOnce = onceForEach(assess);
  let warmUntil = 0;
  return {
    assess: assessOnce,
    grade: async (question, given) => (await assessOnce(question, given))?.verdict ?? null,
    prepare() {
      if (!isShared || workplace.lanes === undefined || performance.now() < warmUntil) return;
      warmUntil = performance.now() + WARM_MS;
      for (let lane = 0; lane < Math.min(workplace.lanes, WARM_LANES); lane++)
        assess(SAMPLE, 'x + x').catch(() => undefined);
    },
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
