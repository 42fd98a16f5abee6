import { randomUUID } from 'node:crypto';
import { type CallOptions, InputError, type Turn, type TurnRequest } from '@quaestio/contracts';
import { untilAborted } from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import { isOpen } from '../quiz/grade.js';
import { isBlank } from '../reading/read-value.js';
import { hasUpload } from '../reading/upload.js';
import { type Edition, loadEdition } from '../store/forms.js';
import { enter, type Visit } from './admit.js';
import { examine } from './examine.js';
import { followUp, openingFor } from './follow-up.js';
import { likelyEdition, readEdition } from './recent-editions.js';
import { type Answering, Sitting } from './sitting.js';

/** Starts or resumes a session, takes the answer if there is one, and gives the next question. */
export async function takeTurn(desk: Desk, request: TurnRequest, call: CallOptions): Promise<Turn> {
  const visit = {
    ...request,
    session_token: request.session_token?.trim() ? request.session_token : randomUUID(),
  };
  const { question_id } = visit;
  if (question_id != null) return answer(desk, { ...visit, question_id }, call);
  if (!isBlank(visit.answer_value) || hasUpload(visit)) {
    throw new InputError('question_id', 'is required with an answer');
  }
  const likely = await likelyEdition(desk, visit, call.signal);
  if (likely.questions.some(isOpen)) desk.grader?.prepare?.();
  return desk.write((scope) => {
    const session = enter(scope, visit, desk.idleMinutes);
    const { questions } =
      session.edition === likely.id ? likely : loadEdition(scope, session.edition);
    return new Sitting(scope, desk, questions, session).turn({
      warnings: testWarnings(visit, session.is_test),
    });
  }, call.signal);
}

async function answer(desk: Desk, visit: Visit & Answering, call: CallOptions): Promise<Turn> {
  let edition = await likelyEdition(desk, visit, call.signal);
  for (;;) {
    const turn = await answerIn(edition, desk, visit, call);
    if (turn) return turn;
    // The session exists by now, and keeps its edition.
    edition = await readEdition(desk, visit, call.signal);
  }
}

/** Stores no answer, and gives nothing, when the session is of another edition. */
async function answerIn(
  edition: Edition,
  desk: Desk,
  visit: Visit & Answering,
  call: CallOptions,
): Promise<Turn | undefined> {
  const reading = await untilAborted(examine(edition, visit, desk), call.signal);
  // The session is committed before its folder is made, so a crash leaves no folder without one.
  if (reading.ok && reading.value.upload) {
    await desk.write((scope) => enter(scope, visit, desk.idleMinutes), call.signal);
  }

  const stored = await desk.write((scope) => {
    const session = enter(scope, visit, desk.idleMinutes);
    if (session.edition !== edition.id) return undefined;
    const sitting = new Sitting(scope, desk, edition.questions, session);
    const turn = {
      ...sitting.answer(visit, reading),
      warnings: testWarnings(visit, session.is_test),
    };
    const isFresh = turn.accepted && !turn.duplicate;
    const mayFollowUp = desk.model && isFresh;
    return {
      turn,
      opening: mayFollowUp && openingFor(scope, { session, edition }, sitting.answers),
    };
  }, call.signal);
  if (!stored?.opening || !desk.model) return stored?.turn;
  return followUp(desk, desk.model, stored.opening, stored.turn, call);
}

function testWarnings({ es_prueba }: Visit, isTest: number): string[] {
  return es_prueba && !isTest
    ? ['es_prueba was ignored: it counts only on the call that starts a session.']
    : [];
}
