import { randomUUID } from 'node:crypto';
import { type CallOptions, InputError, type Turn, type TurnRequest } from '@quaestio/contracts';
import type { Desk } from '../desk.js';
import { isBlank } from '../reading/read-value.js';
import { hasUpload } from '../reading/upload.js';
import { type Edition, loadEdition } from '../store/forms.js';
import { editionFor, enter, type Visit } from './admit.js';
import { examine } from './examine.js';
import { followUp, openingFor } from './follow-up.js';
import { type Answering, Sitting } from './sitting.js';

/** An edition never changes, and an owner's next answer is most often to the same one. */
const latestEditions = new WeakMap<Desk, { slug: string; edition: Edition }>();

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
  return desk.write((scope) => {
    const session = enter(scope, visit, desk.idleMinutes);
    const { questions } = loadEdition(scope, session.edition);
    return new Sitting(scope, desk, questions, session).turn({
      warnings: testWarnings(visit, session.is_test),
    });
  });
}

async function answer(desk: Desk, visit: Visit & Answering, call: CallOptions): Promise<Turn> {
  const latest = latestEditions.get(desk);
  let edition = latest?.slug === visit.slug ? latest.edition : await readEdition(desk, visit);
  for (;;) {
    const turn = await answerIn(edition, desk, visit, call);
    if (turn) return turn;
    // The session exists by now, and keeps its edition.
    edition = await readEdition(desk, visit);
  }
}

async function readEdition(desk: Desk, visit: Visit): Promise<Edition> {
  const edition = await desk.read((scope) => loadEdition(scope, editionFor(scope, visit)));
  latestEditions.set(desk, { slug: visit.slug, edition });
  return edition;
}

/** Stores no answer, and gives nothing, when the session is of another edition. */
async function answerIn(
  edition: Edition,
  desk: Desk,
  visit: Visit & Answering,
  call: CallOptions,
): Promise<Turn | undefined> {
  const reading = await examine(edition, visit, desk.attachmentMaxKb);
  call.signal?.throwIfAborted();
  // The session is committed before its folder is made, so a crash leaves no folder without one.
  if (reading.ok && reading.value.upload) {
    await desk.write((scope) => enter(scope, visit, desk.idleMinutes));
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
  });
  if (!stored?.opening || !desk.model) return stored?.turn;
  return followUp(desk, desk.model, stored.opening, stored.turn, call);
}

function testWarnings({ es_prueba }: Visit, isTest: number): string[] {
  return es_prueba && !isTest
    ? ['es_prueba was ignored: it counts only on the call that starts a session.']
    : [];
}
