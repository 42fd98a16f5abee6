import { randomUUID } from 'node:crypto';
import { type CallOptions, InputError, type Turn, type TurnRequest } from '@quaestio/contracts';
import type { Desk } from '../desk.js';
import { isOpen } from '../quiz/grade.js';
import { isBlank } from '../reading/read-value.js';
import { hasUpload } from '../reading/upload.js';
import type { Scope } from '../store/scope.js';
import type { Session } from '../store/sessions.js';
import { enter, type Visit } from './admit.js';
import { examine } from './examine.js';
import { followUp, openingFor } from './follow-up.js';
import { paperAt } from './recent-editions.js';
import { type Answering, Sitting } from './sitting.js';

/** Starts or resumes a session, takes the answer if there is one, and gives the next question. */
export async function takeTurn(desk: Desk, request: TurnRequest, call: CallOptions): Promise<Turn> {
  const visit = {
    ...request,
    session_token: request.session_token?.trim() ? request.session_token : randomUUID(),
  };
  const { question_id } = visit;
  const sessionIn = (scope: Scope) => enter(scope, visit, desk.idleMinutes);
  if (question_id == null) {
    if (!isBlank(visit.answer_value) || hasUpload(visit)) {
      throw new InputError('question_id', 'is required with an answer');
    }
    return desk.write((scope) => greet(scope, desk, sessionIn(scope), visit), call.signal);
  }
  // The session is committed before its folder is made, so a crash leaves no folder without one.
  if (hasUpload(visit)) await desk.write(sessionIn, call.signal);
  const taken = await desk.write(
    (scope) => takeAnswer(scope, desk, sessionIn(scope), { ...visit, question_id }),
    call.signal,
  );
  return afterCommit(desk, taken, call);
}

function greet(scope: Scope, desk: Desk, session: Session, visit: Visit): Turn {
  const { questions } = paperAt(scope, desk, session);
  if (questions.some(isOpen)) desk.grader?.prepare?.();
  return new Sitting(scope, desk, questions, session).turn({
    warnings: testWarnings(visit, session),
  });
}

/** Once its transaction is on disk, `afterCommit` must be given what this returns. */
export function takeAnswer(scope: Scope, desk: Desk, session: Session, request: Answering) {
  const edition = paperAt(scope, desk, session);
  const sitting = new Sitting(scope, desk, edition.questions, session);
  const turn = {
    ...sitting.answer(request, examine(edition, request, desk.attachmentMaxKb)),
    warnings: testWarnings(request, session),
  };
  const mayFollowUp = desk.model && turn.accepted && !turn.duplicate;
  const opening = mayFollowUp
    ? openingFor(scope, { session, edition }, sitting.answers)
    : undefined;
  return { turn, sitting, opening };
}

export async function afterCommit(
  desk: Desk,
  { turn, sitting, opening }: ReturnType<typeof takeAnswer>,
  call: CallOptions,
): Promise<Turn> {
  if (sitting.replacedFile) desk.files.remove(sitting.session.folder, sitting.replacedFile);
  return opening && desk.model ? followUp(desk, desk.model, opening, turn, call) : turn;
}

function testWarnings({ es_prueba }: Pick<TurnRequest, 'es_prueba'>, { is_test }: Session) {
  return es_prueba && !is_test
    ? ['es_prueba was ignored: it counts only on the call that starts a session.']
    : [];
}
