import {
  type CallOptions,
  InputError,
  parseInput,
  type PublicAnswer,
  type PublicTurn,
  type PublicVisit,
  type ReadAs,
  type Refusal,
  type RespondentView,
} from '@quaestio/contracts';
import {
  PublicAnswerSchema,
  PublicStartSchema,
  PublicVisitSchema,
} from '@quaestio/contracts/internal';
import type { Desk } from '../desk.js';
import { admit } from '../interview/admit.js';
import { paperAt } from '../interview/recent-editions.js';
import { Sitting } from '../interview/sitting.js';
import { afterCommit, takeAnswer } from '../interview/take-turn.js';
import { disclosure } from '../marks/feedback.js';
import { readAs } from '../reading/read-as.js';
import { findByPublicSlug } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { findSession } from '../store/sessions.js';
import { feedbackFor } from './feedback-for.js';
import { sessionTokenOf } from './token.js';
import { type Place, viewOf } from './view.js';

/**
 * What someone with no account can do with a published form. One that is not published rejects as
 * one that does not exist, with an `InputError` of `public_slug`. Every call is safe to repeat.
 */
export interface Respondents {
  view(visit: PublicVisit): Promise<RespondentView>;
  /** Starts the token's session, unless the form's `state` forbids it or a name is lacking. */
  start(visit: PublicVisit & { respondent?: string | null }): Promise<PublicTurn>;
  answer(request: PublicAnswer, options?: CallOptions): Promise<PublicTurn>;
  readAs(request: PublicAnswer): Promise<ReadAs>;
  /** Ends a quiz's session, unless a question is `missing`. */
  handIn(visit: PublicVisit): Promise<PublicTurn>;
}

const NO_NAME: Refusal = { code: 'answer_value_required', message: 'Give your name.' };
const UNFINISHED: Refusal = {
  code: 'answer_value_required',
  message: 'A required question has no answer.',
};

export function respondentsAt(deskOf: (publicSlug: string) => Promise<Desk>): Respondents {
  return {
    async view(input) {
      const visit = parseInput(PublicVisitSchema, input);
      return view(await deskOf(visit.public_slug), visit);
    },
    async start(input) {
      const visit = parseInput(PublicStartSchema, input);
      const desk = await deskOf(visit.public_slug);
      return desk.write((scope) => start(scope, desk, visit));
    },
    async answer(input, options = {}) {
      const request = parseInput(PublicAnswerSchema, input);
      return answer(await deskOf(request.public_slug), request, options);
    },
    async readAs(input) {
      const request = parseInput(PublicAnswerSchema, input);
      const desk = await deskOf(request.public_slug);
      const paper = await desk.read((scope) =>
        paperAt(scope, desk, inSession(scope, request).session),
      );
      const question = paper.questions.find(({ id }) => id === request.question_id);
      if (!question) throw new InputError('question_id', 'names no question of the form');
      return readAs(question, request.answer_value, paper.language);
    },
    async handIn(input) {
      const visit = parseInput(PublicVisitSchema, input);
      const desk = await deskOf(visit.public_slug);
      return desk.write((scope) => handIn(scope, desk, visit));
    },
  };
}

export function noSuchForm(): InputError {
  return new InputError('public_slug', 'there is no such published form');
}

/** A test session's token opens a form that is not published. */
function locate(scope: Scope, { public_slug, token }: PublicVisit): Place {
  const form = findByPublicSlug(scope, public_slug);
  const session = findSession(scope, sessionTokenOf(token));
  const own = session?.slug === form?.slug ? session : undefined;
  if (!form || !(form.is_published || own?.is_test)) throw noSuchForm();
  if (session && !own) throw new InputError('token', 'belongs to another form');
  return { form, session };
}

function inSession(scope: Scope, visit: PublicVisit) {
  const { form, session } = locate(scope, visit);
  if (!session) throw new InputError('token', 'has no session');
  return { form, session };
}

async function view(desk: Desk, visit: PublicVisit): Promise<RespondentView> {
  const { seen, shown } = await desk.read((scope) => {
    const place = locate(scope, visit);
    const isShown =
      place.session && disclosure(place.form.rules, place.session, scope.now) === 'shown';
    return { seen: viewOf(scope, desk, place), shown: isShown ? place : undefined };
  });
  if (!seen.session || !shown?.session) return seen;
  return {
    ...seen,
    session: { ...seen.session, feedback: await feedbackFor(desk, shown.form, shown.session) },
  };
}

async function answer(desk: Desk, request: PublicAnswer, call: CallOptions): Promise<PublicTurn> {
  const { taken, seen } = await desk.write((scope) => {
    const { form, session } = inSession(scope, request);
    const taken = takeAnswer(scope, desk, session, { ...request, slug: form.slug });
    const { session: after, answers } = taken.sitting;
    return { taken, seen: viewOf(scope, desk, { form, session: after, answers }) };
  }, call.signal);
  const { error } = await afterCommit(desk, taken, call);
  return { ...(taken.opening ? await view(desk, request) : seen), error };
}

function start(scope: Scope, desk: Desk, visit: Parameters<Respondents['start']>[0]): PublicTurn {
  const { form, session } = locate(scope, visit);
  const before = viewOf(scope, desk, { form, session });
  if (session || before.form.state !== 'open') return { ...before, error: null };
  const respondent = before.form.ask_name ? visit.respondent?.trim() : undefined;
  if (before.form.ask_name && !respondent) return { ...before, error: NO_NAME };

  const entry = { slug: form.slug, session_token: sessionTokenOf(visit.token), isAnonymous: true };
  const started = admit(scope, form, { ...entry, respondent }, desk.idleMinutes);
  return { ...viewOf(scope, desk, { form, session: started, answers: [] }), error: null };
}

function handIn(scope: Scope, desk: Desk, visit: PublicVisit): PublicTurn {
  const { form, session } = inSession(scope, visit);
  const sitting = new Sitting(scope, desk, paperAt(scope, desk, session).questions, session);
  const current = () =>
    viewOf(scope, desk, { form, session: sitting.session, answers: sitting.answers });
  const before = current();
  if (before.session?.status !== 'active') return { ...before, error: null };
  if (!session.is_revisable || before.session.missing.length > 0) {
    return { ...before, error: UNFINISHED };
  }
  sitting.handIn();
  return { ...current(), error: null };
}
