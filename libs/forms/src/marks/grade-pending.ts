import type { CallOptions } from '@quaestio/contracts';
import { errorMessage, untilAborted } from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import { paperAt } from '../interview/recent-editions.js';
import { assess } from '../quiz/grade.js';
import { answersOf, isPending, putAssessment, type StoredAnswer } from '../store/answers.js';
import type { Assessment } from '../store/assessment.js';
import { requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { findSession, type Session, sessionsWithPending } from '../store/sessions.js';

type Pending = ReturnType<typeof pendingIn>[number];

/** The same answer, held to the same key. */
export function pendingName(session: Session, { question_id, typed }: StoredAnswer): string {
  return JSON.stringify([session.id, session.edition, question_id, typed]);
}

/**
 * An open answer is graded when its mark is first read. No respondent then waits for the grader or
 * learns anything from how long it took, and an answer that is changed meanwhile costs nothing.
 * This grades those of some sessions, and gives a desk whose transactions know the verdicts.
 */
export async function gradePending(
  desk: Desk,
  sessionsOf: (scope: Scope) => Session[],
  { signal }: CallOptions = {},
): Promise<Pick<Desk, 'read' | 'write'>> {
  const pending = await desk.read((scope) => pendingIn(scope, desk, sessionsOf(scope)));
  if (pending.length === 0) return desk;
  const graded = new Map<string, Assessment | null>();
  const failed = new Map<string, Assessment>();
  const grading = pending.map(({ name, question, answer }) =>
    assess(question, answer, desk).then(
      (assessment) => graded.set(name, assessment),
      (error: unknown) =>
        failed.set(name, {
          verdict: 'undecided',
          reason: `It could not be graded: ${errorMessage(error)}`,
        }),
    ),
  );
  await untilAborted(Promise.all(grading), signal);
  // A reader does not wait for a store that is held. What is not kept is graded again.
  desk.write((scope) => keep(scope, desk, pending, graded)).catch(() => undefined);

  const late = new Map([...graded, ...failed]);
  return {
    read: (work, ending) => desk.read((scope) => work({ ...scope, late }), ending),
    write: (work, ending) => desk.write((scope) => work({ ...scope, late }), ending),
  };
}

/** As `gradePending`, for every session of a form. */
export function gradeForm(desk: Desk, slug: string, call?: CallOptions) {
  return gradePending(desk, (scope) => sessionsWithPending(scope, requireForm(scope, slug)), call);
}

function pendingIn(scope: Scope, desk: Desk, sessions: readonly Session[]) {
  return sessions.flatMap((session) => {
    const { questions } = paperAt(scope, desk, session);
    return answersOf(scope, session.id).flatMap((answer) => {
      const question = questions.find(({ id }) => id === answer.question_id);
      if (!question || !isPending(answer)) return [];
      return { name: pendingName(session, answer), session, question, answer };
    });
  });
}

/** Not for an answer or a key that has changed since. */
function keep(scope: Scope, desk: Desk, before: Pending[], graded: Map<string, Assessment | null>) {
  const tokens = new Set(before.map(({ session }) => session.token));
  const sessions = [...tokens].flatMap((token) => findSession(scope, token) ?? []);
  for (const { name, session, question } of pendingIn(scope, desk, sessions)) {
    const assessment = graded.get(name);
    if (assessment !== undefined) putAssessment(scope, session.id, question.id, assessment);
  }
}
