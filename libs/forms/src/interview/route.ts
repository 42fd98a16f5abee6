import type { AskedQuestion, FormQuestion } from '@quaestio/contracts';
import { meets } from '../design/dependencies.js';
import type { StoredAnswer } from '../store/answers.js';

/** A `waiting` question depends on one that has no answer yet. */
export type Standing = 'answered' | 'open' | 'waiting' | 'ruled_out';

type Given = Pick<StoredAnswer, 'question_id' | 'is_dynamic' | 'value'>;

/** By question id. One pass does, since a question depends only on an earlier one. */
export function standings(questions: readonly FormQuestion[], answers: readonly Given[]) {
  const byId = new Map(questions.map((question) => [question.id, question]));
  const plain = answers.filter(({ is_dynamic }) => !is_dynamic);
  const values = new Map(plain.map(({ question_id, value }) => [question_id, value]));
  const standing = new Map<number, Standing>();

  function standingOf({ id, depends_on }: FormQuestion): Standing {
    const reached = values.has(id) ? 'answered' : 'open';
    const parent = depends_on && byId.get(depends_on.question_id);
    if (!depends_on || !parent) return reached;
    if (standing.get(parent.id) === 'ruled_out') return 'ruled_out';
    const value = values.get(parent.id);
    if (value === undefined) return 'waiting';
    return meets(value, depends_on, parent) ? reached : 'ruled_out';
  }

  for (const question of questions) standing.set(question.id, standingOf(question));
  return standing;
}

/** A changed answer may rule out one that was given. That one is kept, and counts if the change is undone. */
export function standingAnswers(questions: readonly FormQuestion[], answers: StoredAnswer[]) {
  const standing = standings(questions, answers);
  return answers.filter(({ question_id }) => standing.get(question_id) === 'answered');
}

/** Going on to another question passes a follow-up by. */
export function pendingFollowUp(answers: readonly StoredAnswer[]): StoredAnswer | undefined {
  const last = answers.at(-1);
  return last?.answered_at === null ? last : undefined;
}

export function nextQuestion(
  questions: readonly FormQuestion[],
  answers: readonly StoredAnswer[],
): AskedQuestion | null {
  const followUp = pendingFollowUp(answers);
  if (followUp) {
    const question = followUp.follow_up_question ?? '';
    const { question_id } = followUp;
    return { question_id, is_dynamic: true, question, type: 'text', required: false };
  }
  const standing = standings(questions, answers);
  const next = questions.find(({ id }) => standing.get(id) === 'open');
  return next ? asAsked(next) : null;
}

/** Fields are picked, not dropped, so that no key can come along. */
export function asAsked(source: FormQuestion): AskedQuestion {
  const { id, question, type, required, options, min, max, allowed_extensions, points, form } =
    source;
  return {
    question_id: id,
    is_dynamic: false,
    question,
    type,
    required,
    ...(options && { options: [...options] }),
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    ...(allowed_extensions && { allowed_extensions: [...allowed_extensions] }),
    ...(points !== undefined && { points }),
    ...(form && { form }),
  };
}
