import { randomUUID } from 'node:crypto';
import { type CallOptions, InputError, type Turn, type TurnRequest } from '@quaestio/contracts';
import { untilAborted } from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import { isOpen } from '../quiz/grade.js';
import { isPaperOf, type Paper } from '../quiz/paper.js';
import { isBlank } from '../reading/read-value.js';
import { hasUpload } from '../reading/upload.js';
import { enter, type Visit } from './admit.js';
import { examine } from './examine.js';
import { followUp, openingFor } from './follow-up.js';
import { likelyPaper, paperAt, readPaper } from './recent-editions.js';
import { type Answering, Sitting } from './sitting.js';

/** Starts or resumes a session, takes the answer if there is one, and gives the next question. */
export async function takeTurn(desk: Desk, request: TurnRequest, call: CallOptions): Promise<Turn> {
  const visit = {
    ...request,
    session_token: request.session_token?.trim() ? request.session_token : randomUUID(),
  };
  const { question_id } = visit;
  if (question_id != null) return takeAnswer(desk, { ...visit, question_id }, call);
  if (!isBlank(visit.answer_value) || hasUpload(visit)) {
    throw new InputError('question_id', 'is required with an answer');
  }
  return desk.write((scope) => {
    const session = enter(scope, visit, desk.idleMinutes);
    const { questions } = paperAt(scope, desk, session);
    if (questions.some(isOpen)) desk.grader?.prepare?.();
    return new Sitting(scope, desk, questions, session).turn({
      warnings: testWarnings(visit, session.is_test),
    });
  }, call.signal);
}

export async function takeAnswer(
  desk: Desk,
  visit: Visit & Answering,
  call: CallOptions,
): Promise<Turn> {
  let paper = await likelyPaper(desk, visit, call.signal);
  for (;;) {
    const turn = await answerOn(paper, desk, visit, call);
    if (turn) return turn;
    // The session exists by now, and only a corrected key changes its paper.
    paper = await readPaper(desk, visit, call.signal);
  }
}

/** Stores no answer, and gives nothing, when the session has another paper. */
async function answerOn(
  paper: Paper,
  desk: Desk,
  visit: Visit & Answering,
  call: CallOptions,
): Promise<Turn | undefined> {
  const reading = await untilAborted(examine(paper, visit, desk), call.signal);
  // The session is committed before its folder is made, so a crash leaves no folder without one.
  if (reading.ok && reading.value.upload) {
    await desk.write((scope) => enter(scope, visit, desk.idleMinutes), call.signal);
  }

  const stored = await desk.write((scope) => {
    const session = enter(scope, visit, desk.idleMinutes);
    if (!isPaperOf(paper, session)) return undefined;
    const sitting = new Sitting(scope, desk, paper.questions, session);
    const turn = {
      ...sitting.answer(visit, reading),
      warnings: testWarnings(visit, session.is_test),
    };
    const isFresh = turn.accepted && !turn.duplicate;
    const mayFollowUp = desk.model && isFresh;
    return {
      turn,
      folder: session.folder,
      replacedFile: sitting.replacedFile,
      opening: mayFollowUp && openingFor(scope, { session, edition: paper }, sitting.answers),
    };
  }, call.signal);
  if (stored?.replacedFile) desk.files.remove(stored.folder, stored.replacedFile);
  if (!stored?.opening || !desk.model) return stored?.turn;
  return followUp(desk, desk.model, stored.opening, stored.turn, call);
}

function testWarnings({ es_prueba }: Visit, isTest: number): string[] {
  return es_prueba && !isTest
    ? ['es_prueba was ignored: it counts only on the call that starts a session.']
    : [];
}
